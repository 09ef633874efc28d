like: cricket
about: Display the table from highest to lowest, with each name beside its own score.
minutes: 20
judge: cricket-order
ideas:
  game: >-
    The names and the scores are two lists, tied only by their positions. Whatever moves a score must move its
    name too, and showing the table must not lose anything from it. Compare the functions that you changed
    with the skeleton's.
  order: >-
    Write a for loop that compares each score with the next. If the two are the wrong way round, swap them, and
    swap their names too. To swap, keep one value in a spare variable while you copy the other over it. One pass
    only moves the lowest to the end, so put your loop inside another for loop that repeats it 3 times.
  ties: >-
    Neither a score nor a name picks out one slot, since either can be there twice. Keep each name and score
    together as a pair, or sort the slot numbers.
  after a game: >-
    A new score goes into whichever slot was lowest, so the order must be worked out again each time. If your
    sort crosses scores off as it goes, let it work on a copy.
edits:
  - find: def display_top_scores(
    replace: |-
      def sort_top_scores(names, scores):
          # This is a bubble sort. Each name is swapped along with its score.
          for sweep in range(TABLE_SIZE - 1):
              for slot in range(TABLE_SIZE - 1):
                  if scores[slot] < scores[slot + 1]:
                      scores[slot], scores[slot + 1] = scores[slot + 1], scores[slot]
                      names[slot], names[slot + 1] = names[slot + 1], names[slot]


      def display_top_scores(
  - find: "def display_top_scores(names, scores):"
    replace: |-
      def display_top_scores(names, scores):
          sort_top_scores(names, scores)
