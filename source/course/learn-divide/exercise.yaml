about: // divides and rounds down, and % gives what is left.
minutes: 12
tests:
  - rule: It shows the overs and the balls left over
    type: [["27"], ["59"]]
  - rule: It works at the end of an over
    type: [["5"], ["12"], ["13"]]
hints:
  - |
    The example shares cards among 4. You are sharing balls into sixes.
  - |
    Use `//` for the whole overs, since `/` would give a decimal. Use `%` for the balls that are left.
  - |
    Fill in the gaps.

    ```
    balls = int(input("Balls? "))
    print("Overs:", balls // ___)
    print("Left over:", ___)
    ```
