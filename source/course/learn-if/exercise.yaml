about: if and else choose between two ways.
minutes: 10
words: [out, safe]
tests:
  - rule: A 5 is out, and any other throw is safe
hints:
  - |
    You need four lines, in the same shape as the last four of the example.
  - |
    `if` and `else` start at the left edge, and end with a colon. Each `print` under them starts with 4
    spaces.
  - |
    Fill in the gaps.

    ```
    if die == ___:
        print("You are out")
    else:
        ___
    ```
