about: "The first step of OCR's later dice game: odd and even."
minutes: 15
tests:
  - rule: An even total earns 10, and an odd one costs 5
    type: [["20"], ["7"]]
  - rule: The score never falls below 0
    type: [["0"], ["1"]]
hints:
  - |
    Do one step at a time, in order. Keep each die in a variable.
  - |
    Python does `%` before `+`, so the total needs brackets: `(first + second) % 2`. Test the dice, and not
    the score.
  - |
    After you have thrown and shown the dice, fill in the gaps.

    ```
    score += first + second
    if (first + second) % 2 == 0:
        score += ___
    else:
        score -= ___
    if score < 0:
        score = ___
    print("Score:", score)
    ```
