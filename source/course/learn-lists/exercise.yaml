about: A list keeps many values in order.
minutes: 15
uses: [index]
tests:
  - rule: It shows the face, and then its runs
hints:
  - |
    A variable or a sum can go inside the square brackets, as in `runs[place]`.
  - |
    The faces go from 1 to 6, but the places go from 0 to 5. So a face's place is one less than the face.
  - |
    Fill in the gaps.

    ```
    face = random.randint(1, 6)
    print("Face:", face)
    print("Runs:", runs[___ - 1])
    ```
