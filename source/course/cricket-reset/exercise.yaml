like: cricket
about: Add a menu entry that empties the table, and play on afterwards.
minutes: 15
judge: cricket-reset
ideas:
  game: >-
    The new entry needs a branch of its own in the main loop, and the other five keep their numbers. Compare
    the functions that you changed with the skeleton's.
  on the menu: >-
    A user can only choose what they can see. One function prints the menu, and it needs one more line.
  empties: >-
    Change the items of the lists that the rest of the program uses, both names and scores. Giving a
    function's parameter a new list changes nothing outside that function. If you check the menu's choice,
    that check must now allow 6.
  plays on: >-
    An empty table still has four slots, each with a score of 0 for a new score to beat. It should be just as
    it was when the program started, however often it is reset.
  file kept: The table in memory and the file are two things. A reset has no need to open the file.
edits:
  - find: def main(
    replace: |-
      def reset_top_scores(names, scores):
          for slot in range(TABLE_SIZE):
              names[slot] = "-"
              scores[slot] = 0
          print("The top scores are reset.")


      def main(
  - find: |2-
          print("9. Quit")
    replace: |2-
          print("6. Reset the top scores")
          print("9. Quit")
  - find: |2-
              elif choice == 9:
    replace: |2-
              elif choice == 6:
                  reset_top_scores(names, scores)
              elif choice == 9:
