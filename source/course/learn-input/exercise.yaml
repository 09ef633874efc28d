about: input keeps what the user types.
minutes: 8
tests:
  - rule: It shows the bowler and then the batter
    type: [["Asha", "Ben"], ["Mei Ling", "Owen"]]
hints:
  - |
    You need two `input` lines and one `print`. Give each name a variable of its own.
  - |
    In `print`, a variable has no quotes. With quotes, you would see the word "batter" and not the name.
  - |
    Fill in the gaps.

    ```
    batter = input("Batter? ")
    bowler = ___
    print(bowler, "bowls to", ___)
    ```
