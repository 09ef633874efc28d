like: cricket
about: Add a menu entry that writes the table to its file, so that it loads again.
minutes: 18
judge: cricket-save
ideas:
  game: >-
    The new entry needs a branch of its own in the main loop, the other five keep their numbers, and loading
    must still read the old file. Compare the functions that you changed with the skeleton's.
  on the menu: >-
    A user can only choose what they can see. One function prints the menu, and it needs one more line.
  file: >-
    Open the file once, in the mode that replaces what it holds, and write a line for each slot, even an empty
    one. Writing takes only text, and adds no comma or line end for you. If you check the menu's choice, that
    check must now allow 5.
  loads again: >-
    Read the function that loads, and give it just what it expects. It reads four lines, so an empty slot
    needs its line too. What you write may not reach the file until the file is closed.
edits:
  - find: def main(
    replace: |-
      def save_top_scores(names, scores):
          with open(SCORE_FILE, "w") as file:
              for slot in range(TABLE_SIZE):
                  file.write(names[slot] + "," + str(scores[slot]) + "\n")
          print("The top scores are saved.")


      def main(
  - find: |2-
          print("9. Quit")
    replace: |2-
          print("5. Save the top scores")
          print("9. Quit")
  - find: |2-
              elif choice == 9:
    replace: |2-
              elif choice == 5:
                  save_top_scores(names, scores)
              elif choice == 9:
