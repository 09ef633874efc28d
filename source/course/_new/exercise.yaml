version: 1

# These words tell one outcome from another, and the brief must give them. If there are none, write: words: []
words: [hit, miss]

# Each inner list under "type" is typed into one run, a reply for each input(). The marker chooses the dice.
tests:
  - rule: The throw is shown, and compared with the target
    type: [["12"], ["5"]]
  - rule: A throw that equals the target is a hit
    type: [["1"], ["20"]]
    hint: Look for the comparison that means "at least".
