about: Find your way round a long program, and count the balls.
minutes: 20
like: cricket
edits:
  - find: |2
          while not out:
    replace: |2
          balls = 0
          while not out:
              balls += 1
  - find: |2
          return runs
    replace: |2
          print("Balls faced:", balls)
          return runs
words: [faced]
tests:
  - rule: Each innings ends with its number of balls
    type:
      [
        ["2", "Asha", "Ben", "4", "6", "5", "2", "5", "3", "9"],
        ["2", "Mei", "Owen", "1", "3", "2", "6", "5", "4", "6", "5", "2", "9"],
      ]
  - rule: A ball that is NOT OUT counts too
    type: [["2", "Imran", "Freya", "5", "1", "4", "5", "2", "6", "5", "1", "5", "1", "5", "4", "9"]]
hints:
  - |
    An innings is the job of `play_innings`. You need three new lines there, as for any running total.
  - |
    Set a count to 0 beside `runs = 0`. Add 1 at the start of the loop, so that every ball counts.
  - |
    Add the three lines that mention `balls`. Keep each one in line with its neighbours.

    ```
    runs = 0
    balls = 0
    out = False
    while not out:
        balls += 1
        ...
    print(name, "is out for", runs)
    print("Balls faced:", balls)
    ```
