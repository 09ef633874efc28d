like: cricket
about: Say so when the scores are level, and still name a winner when they are not.
minutes: 10
judge: cricket-draw
ideas:
  game: >-
    A draw has no winner, each player must still be able to win, and both scores are offered to the table
    after a draw too. Compare the functions that you changed with the skeleton's.
  draw: >-
    Two scores can compare in three ways, and the skeleton speaks for only two. Find where the result is
    shown, and add the third. Two scores of 0 are level too.
  wins: >-
    Exactly one of the three messages should be shown. An else belongs only to the if just above it, so make
    the three cases one chain.
edits:
  - find: |2-
              print(name_two, "wins!")
    replace: |2-
              print(name_two, "wins!")
          else:
              print("It is a draw!")
