like: cricket
about: Refuse text, an empty line and a number that is not on the menu, and ask again.
minutes: 20
judge: cricket-menu
ideas:
  game: >-
    A good choice must still reach the main loop, and as the same type that the loop compares it with: the
    text "1" is not the number 1. Compare the functions that you changed with the skeleton's.
  text: >-
    Turning text into a number fails unless the text is a whole number. Either look at the text before you
    convert it, or catch the error. A user can be wrong many times in a row, so this needs a loop.
  empty line: >-
    Enter alone gives a string with nothing in it. It has no first character, it is not a number, and Python
    finds it inside every other string. Treat it like any other wrong choice.
  out of range: >-
    The numbers on the menu have a gap in them, so a lowest and a highest are not enough. Ask whether the
    choice is one of those on the menu, and show the message only when it is not.
edits:
  - find: |2-
          return int(input("Your choice: "))
    replace: |2-
          while True:
              try:
                  return int(input("Your choice: "))
              except ValueError:
                  print("Please type one of the numbers on the menu.")
  - find: |2-
                  playing = False
    replace: |2-
                  playing = False
              else:
                  print(choice, "is not on the menu.")
