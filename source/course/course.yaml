version: 1
units:
  - title: The dice roller
    exercises:
      - dice-faces
      - dice-again
      - dice-program
  - title: The character maker
    exercises:
      - characters-formula
      - characters-file
      - characters-program
  - title: The encounter
    exercises:
      - encounter-modifiers
      - encounter-death
      - encounter-program
  - title: Dice Cricket
    exercises:
      - cricket-menu
      - cricket-faces
      - cricket-draw
      - cricket-load
      - cricket-reset
      - cricket-run-out
      - cricket-order
      - cricket-save
      - cricket-referral
