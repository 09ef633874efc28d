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
    Sort by the scores as numbers, and move each name whenever its score moves. One pass of swaps is not
    enough: the highest may have to travel from the last slot to the first.
  ties: >-
    Neither a score nor a name picks out one slot, since either can be there twice. Keep each name and score
    together as a pair, or sort the slot numbers.
  after a game: >-
    A new score goes into whichever slot was lowest, so the order must be worked out again each time. If your
    sort crosses scores off as it goes, let it work on a copy.
hints:
  - |
    Compare each score with the next, and swap them if they are the wrong way round. One pass along the list
    moves the lowest to the end. So put that loop inside another, which repeats it.
  - |
    Put this at the start of `display_top_scores`, and fill in the gaps to swap the names too.

    ```
    for sweep in range(TABLE_SIZE - 1):
        for slot in range(TABLE_SIZE - 1):
            if scores[slot] < scores[slot + 1]:
                spare = scores[slot]
                scores[slot] = scores[slot + 1]
                scores[slot + 1] = spare
                ___
                ___
                ___
    ```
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
