like: cricket
about: Accept only a face that the Bowl Die or the Appeal Die has.
minutes: 25
judge: cricket-faces
ideas:
  game: >-
    The lowest and the highest face are both allowed, and the face that is used must be the last one typed.
    Compare the functions that you changed with the skeleton's.
  bowl die: >-
    Keep asking until the number is from 1 to 6, and only then look it up. Test both ends: Python counts a
    negative index back from the end of a list, so a 0 gives a wrong face and no crash.
  appeal die: >-
    The Appeal Die needs the same loop, but it has fewer faces. One function can serve both dice, if it is
    told the highest face.
  text: >-
    Turning text into a number fails unless the text is a whole number. Deal with that inside the same loop as
    the range, so that any mixture of mistakes is asked again.
edits:
  - find: def throw_bowl_die(
    replace: |-
      def get_face(question, highest):
          while True:
              typed = input(question).strip()
              if typed.isdecimal() and 1 <= int(typed) <= highest:
                  return int(typed)
              print("Please type a number from 1 to", highest)


      def throw_bowl_die(
  - find: int(input("Which face of the Bowl Die? "))
    replace: get_face("Which face of the Bowl Die? ", len(BOWL_DIE))
  - find: int(input("Which face of the Appeal Die? "))
    replace: get_face("Which face of the Appeal Die? ", len(APPEAL_DIE))
