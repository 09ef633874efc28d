about: int turns typed text into a whole number.
minutes: 10
tests:
  - rule: It shows the runs from the fours and sixes
    type: [["5", "2"], ["3", "10"], ["0", "7"]]
hints:
  - |
    Both answers are used in a sum, so both need `int`.
  - |
    The fours are worth `fours * 4`. Add what the sixes are worth. Python multiplies before it adds.
  - |
    Fill in the gaps.

    ```
    fours = int(input("Fours? "))
    sixes = ___
    print("Runs:", fours * 4 + ___)
    ```
