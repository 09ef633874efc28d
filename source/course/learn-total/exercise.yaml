about: A running total starts at 0, and grows in a loop.
minutes: 10
tests:
  - rule: It shows each ball, and then the total
hints:
  - |
    You need three new lines: one before the loop, one inside it and one after it.
  - |
    If `total = 0` is inside the loop, the total is wiped at every ball. If the last `print` is indented, it
    runs at every ball.
  - |
    Fill in the gaps.

    ```
    total = 0
    for ball in range(6):
        runs = random.randint(1, 6)
        print("Runs:", runs)
        total += ___
    print("Total:", ___)
    ```
