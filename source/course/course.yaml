version: 1
units:
  - title: First steps
    exercises:
      - learn-print
      - learn-variables
      - learn-input
      - learn-int
      - learn-divide
      - learn-randint
  - title: Choosing and repeating
    exercises:
      - learn-if
      - learn-elif
      - learn-and-or
      - learn-while
      - learn-ask-again
  - title: Loops, lists and functions
    exercises:
      - learn-for
      - learn-total
      - learn-lists
      - learn-text
      - learn-functions
  - title: The dice roller
    exercises:
      - learn-return
      - dice-faces
      - dice-again
      - dice-program
  - title: The character maker
    exercises:
      - learn-built-ins
      - learn-write-file
      - characters-formula
      - characters-file
      - characters-program
  - title: The encounter
    exercises:
      - encounter-modifiers
      - encounter-death
      - encounter-program
  - title: Tools for a longer program
    exercises:
      - learn-true-false
      - learn-try
      - learn-read-file
      - learn-two-lists
  - title: "Dice Cricket: first changes"
    exercises:
      - cricket-tour
      - cricket-draw
      - cricket-run-out
      - cricket-load
  - title: "Dice Cricket: the menu and dice"
    exercises:
      - cricket-reset
      - cricket-menu
      - cricket-faces
  - title: "Dice Cricket: bigger changes"
    exercises:
      - cricket-save
      - cricket-referral
      - cricket-order
  - title: The five-round game
    exercises:
      - rounds-turn
      - rounds-solo
      - rounds-game
