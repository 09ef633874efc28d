about: Finish OCR's dice game, for two players.
minutes: 25
words: [wins, draw]
tests:
  - rule: It plays five rounds, and gives the result
    type: [["Asha", "Ben"], ["Zofia", "Callum"]]
hints:
  - |
    Each player needs a name and a score of their own. One loop plays the rounds, with both turns inside it.
  - |
    The result comes after the loop. There are three ways that it can go, so use `if`, `elif` and `else`.
  - |
    After you have the two names, fill in the gaps.

    ```
    score1 = 0
    score2 = 0
    for turn in range(5):
        print(name1)
        score1 = take_turn(score1)
        ___
        ___
    if score1 > score2:
        print(name1, "wins")
    elif ___:
        print(name2, "wins")
    else:
        print("It is a draw")
    ```
