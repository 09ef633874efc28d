about: and needs both tests, and or needs just one.
minutes: 12
words: [jackpot, prize, unlucky]
tests:
  - rule: Each pair of dice gets the right word
hints:
  - |
    "Both" needs `and`. "One or the other" needs `or`. Write `== 6` after each die.
  - |
    Test for the jackpot first. Two sixes would pass the `or` test too, and only the first true test runs.
  - |
    Fill in the gaps.

    ```
    if first == 6 and ___:
        print("Jackpot")
    elif first == 6 or ___:
        print("You get a prize")
    else:
        ___
    ```
