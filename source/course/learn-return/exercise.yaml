about: return gives a value back to the line that called.
minutes: 12
uses: [return]
tests:
  - rule: It shows both throws, and then their total
hints:
  - |
    The function needs only one line under `def`. It throws from 1 to `sides`, and returns the result.
  - |
    Call it twice, and keep each result in a variable. Then you can show them and add them.
  - |
    Fill in the gaps.

    ```
    def throw(sides):
        return random.randint(1, ___)

    big = throw(12)
    small = ___
    print("Dice:", big, small)
    print("Total:", ___)
    ```
