like: cricket
about: Give the Appeal Die a fifth face, with virtual dice and with real ones.
minutes: 15
judge: cricket-run-out
ideas:
  game: >-
    The Bowl Die does not change. The four old faces of the Appeal Die must all still come up, and keep their
    numbers from 1 to 4. Compare the functions that you changed with the skeleton's.
  every face: >-
    Two things make a virtual die: the list of its faces, and the range of the random number that picks one.
    Both must grow.
  virtual: >-
    Only NOT OUT lets the batter go on. Look at the test that ends an innings, and see what it makes of the
    new face.
  real: >-
    The number that is typed picks a place in the list, so the new face must be the fifth. If you check what
    is typed, that check must now allow 5.
edits:
  - find: '"BOWLED"]'
    replace: '"BOWLED", "RUN OUT"]'
  - find: randint(1, 4)
    replace: randint(1, len(APPEAL_DIE))
  - find: 4 is BOWLED.
    replace: 4 is BOWLED, 5 is RUN OUT.
