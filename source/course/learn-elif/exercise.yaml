about: elif adds more ways to choose from.
minutes: 12
words: [win, lose, tie]
tests:
  - rule: More runs is a win
    type: [["31", "28"], ["100", "99"]]
  - rule: Fewer runs is a loss
    type: [["12", "40"], ["9", "10"]]
  - rule: The same runs is a tie
    type: [["25", "25"], ["0", "0"]]
hints:
  - |
    There are three results, so you need `if`, `elif` and `else`. Compare `mine` with `theirs`.
  - |
    Test for more, and then for fewer. If neither is true, the runs must be the same, so `else` needs no
    test.
  - |
    Fill in the gaps.

    ```
    if mine > theirs:
        print("You win")
    elif ___:
        print("You lose")
    else:
        ___
    ```
