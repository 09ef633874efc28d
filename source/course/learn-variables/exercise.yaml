about: A variable is a name for a value.
minutes: 8
uses: [changing a variable, arithmetic]
tests:
  - rule: It shows the runs after each hit
hints:
  - |
    Each hit needs two lines: one to change `runs`, and one to show it.
  - |
    A sum alone, such as `runs + 4`, changes nothing. To keep the answer, put `runs =` in front of it.
  - |
    These lines do the four. Add two more like them for the six.

    ```
    runs = runs + 4
    print("Runs:", runs)
    ```
