about: for repeats lines a set number of times.
minutes: 10
uses: [for]
tests:
  - rule: Each ball has its number and a new throw
    type: [["3"], ["1"], ["5"]]
hints:
  - |
    The throw and the `print` both belong inside the loop, so indent them both.
  - |
    `range` stops just before its second number. To reach `balls`, it must stop before `balls + 1`.
  - |
    Fill in the gaps.

    ```
    for ball in range(1, ___):
        die = ___
        print("Ball", ball, "scores", die)
    ```
