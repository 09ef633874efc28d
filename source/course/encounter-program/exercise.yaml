about: "OCR's third task: one round between two characters."
minutes: 35
file: encounter.py
judge: encounter-exercise
ideas:
  runs: >-
    Read the line that Python names, and the one before it. Whatever a user types arrives as text, and must be
    turned into a number before you do sums with it.
  dice: >-
    Each character needs a throw of their own, kept in its own variable. There are three outcomes: the first
    is higher, the second is higher, or they are the same.
  strength: >-
    Start from the two strengths that were typed. The gap between 10 and 22 is 12 whichever comes first, but a
    subtraction can give minus 12. Work out the modifier once, before either strength changes.
  skill: >-
    Skill has a modifier of its own, from the two skills. Whatever the strengths needed, the skills need too:
    a gap that is never negative, divided and rounded down.
  tie: >-
    If the first throw is not higher, that does not mean that the second is. Equal throws are a third case.
  skill floor: >-
    Look at the skill after it has gone down, and before it is shown. Either character may be the loser.
  death: >-
    Try the edge of the rule by hand: a strength of 1, of 0 and of minus 1. Which should die, and which does
    your test catch? Test the new strength, for both characters.
