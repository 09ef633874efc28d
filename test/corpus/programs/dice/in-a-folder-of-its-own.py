#+ Task 1/main.py
from tools import throw
while True:
    n = int(input(open("question.txt").read()))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", throw(n))
#+ Task 1/tools.py
import random
def throw(n): return random.randint(1, n)
#+ Task 1/question.txt
4, 6 or 12 sides?
