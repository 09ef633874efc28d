about: "OCR's second task: make two characters, and store them in a file."
minutes: 25
file: characters.py
judge: characters-exercise
ideas:
  runs: >-
    Read the line that Python names, and the one before it. Only text can be joined to text or written to a
    file, so a number must be turned into text first.
  dice: >-
    A variable keeps its number until you give it a new one. Each of the four values needs two new throws, so
    there are eight throws in all.
  formula: >-
    Divide first, drop whatever comes after the point, and then add the 10. Rounding down is not rounding to
    the nearest: 2.75 becomes 2. Python has a kind of division that does this for you.
  two characters: >-
    Get one character working first: a name, a strength and a skill. Then have those lines run twice, in a
    loop or a function.
  file: >-
    Each name and value must be written to a file, not only printed, and the file must be open for writing.
    Opening it that way empties it, so count how often yours is opened, and ask what is in it at that moment.
