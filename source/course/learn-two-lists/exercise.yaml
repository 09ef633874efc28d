about: Two lists can work together, place by place.
minutes: 18
tests:
  - rule: It finds the best, wherever it is in the list
    type:
      [
        ["Asha", "12", "Ben", "30", "Mei", "21"],
        ["Owen", "44", "Zofia", "9", "Imran", "15"],
        ["Freya", "5", "Callum", "2", "Priya", "17"],
        ["Tom", "8", "Noor", "19", "Leo", "23"],
      ]
hints:
  - |
    Start with `best = 0`, and go through every place. The example finds the lowest, so its test must be
    turned round.
  - |
    `best` holds a place, and not a score. That is how it can find the name too.
  - |
    Fill in the gaps.

    ```
    best = 0
    for place in range(len(names)):
        if scores[place] > ___:
            best = place
    print(names[best], "is top with", ___)
    ```
