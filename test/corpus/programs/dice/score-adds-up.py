#= fail
import random
score = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        score += random.randint(1, n)
        print(n, "sided dice thrown, score", score)
