#= fail
import random
scores = {4: random.randint(1, 4), 6: random.randint(1, 6), 12: random.randint(1, 12)}
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in scores:
        print(n, "sided dice thrown, score", scores[n])
