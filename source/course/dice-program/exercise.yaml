about: "OCR's first task: throw a d4, d6 or d12, as often as wanted."
minutes: 30
file: dice.py
judge: dice-exercise
ideas:
  runs: >-
    Read the line that Python names, and the one before it. Whatever a user types arrives as text, even if it
    looks like a number.
  dice: >-
    Ask which die is wanted, and pick a whole number at random for it. Check both ends: 1 must be possible,
    and so must the number of sides. Some of the ways to pick a number stop one short.
  score shown: Throw once, keep the score in a variable, and print that variable.
  die shown: >-
    The result should say how many sides the die had. The user has told you, so print what they chose.
  repeats: >-
    Only the lines inside a loop happen again. Choosing a die and throwing it must both happen every time
    round. A loop stops only when its own test sees the new reply, so think what runs between the question and
    that test.
  other dice: Test the choice before you throw. If it is not one of the three dice, say so and throw nothing.
