about: A for loop reads a file, a line at a time.
minutes: 15
data: [scores.txt, grounds.txt]
uses: [open]
tests:
  - rule: It shows each name and score, then the total
hints:
  - |
    Start from the example, with the other file's name. `parts[0]` is then a name, and `parts[1]` is a
    score.
  - |
    Add each score inside the loop, with `int` round it. Show the total after the loop, with no indent.
  - |
    Fill in the gaps.

    ```
    with open("scores.txt") as file:
        for line in file:
            parts = line.strip().split(",")
            print(parts[0], "scored", parts[1])
            total += int(___)
    print("Total:", ___)
    ```
