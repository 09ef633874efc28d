about: while repeats lines for as long as a test is true.
minutes: 13
words: [out]
tests:
  - rule: It shows every throw up to the 5, then out
hints:
  - |
    "Is not 5" is written `!= 5`. The loop needs two indented lines: a new throw, and a `print`.
  - |
    Put the new throw in `die`, since that is what the test looks at. The `out` message comes after the
    loop, so it is not indented.
  - |
    Fill in the gaps.

    ```
    while die != 5:
        die = ___
        print("You threw", die)
    print(___)
    ```
