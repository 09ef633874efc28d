# The Dice Cricket exercises share this folder. It is no exercise itself, so course.yaml leaves it out.
file: cricket.py
data: [HiScores.txt]
ideas:
  runs: >-
    The skeleton ran without a crash, so the cause is in what you changed. Read the error, and check each name
    and value on its line. If you changed what a function takes or returns, change every call of it too.
