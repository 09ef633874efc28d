about: A file keeps things after the program ends.
minutes: 13
tests:
  - rule: score.txt has the name, and then the throw
    type: [["Asha"], ["Jo Okafor"]]
hints:
  - |
    Open the file once, with `"w"`, and put two `write` lines under it.
  - |
    The throw is a number, so it needs `str`. Add `"\n"` to the name, or the throw will be on the same line.
  - |
    Fill in the gaps.

    ```
    with open("score.txt", "w") as file:
        file.write(name + "\n")
        file.write(___ + "\n")
    ```
