about: abs, max, min and round do small jobs for you.
minutes: 10
tests:
  - rule: The first team leads
    type: [["40", "12"], ["100", "99"]]
  - rule: The second team leads
    type: [["18", "25"], ["9", "30"]]
  - rule: The teams are level
    type: [["14", "14"]]
hints:
  - |
    `max` takes both scores, with a comma between them.
  - |
    `first - second` is below 0 when the second team leads. Put `abs` round the whole sum.
  - |
    Fill in the gaps.

    ```
    print("Best:", max(first, ___))
    print("Gap:", abs(___))
    ```
