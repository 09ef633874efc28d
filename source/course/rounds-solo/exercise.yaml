about: Put the turn in a function, add doubles, and play five rounds.
minutes: 18
tests:
  - rule: It plays five turns, with an extra die for a double
hints:
  - |
    A double is `first == second`. The extra throw, its `print` and the adding all go under that `if`.
  - |
    The function returns the new score. Keep it with `score = take_turn(score)`, or every turn starts from
    0.
  - |
    Fill in the gaps, and put each part at its note.

    ```
        if first == second:
            extra = ___
            print("Extra die:", extra)
            score += ___

    score = 0
    for turn in range(___):
        score = take_turn(score)
    ```
