#= fail
import random
score = 0
def roll(n):
    score = random.randint(1, n)
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        roll(n)
        print(n, "sided dice thrown, score", score)
