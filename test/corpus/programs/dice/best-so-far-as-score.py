#= fail
import random
best = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        best = max(best, random.randint(1, n))
        print(n, "sided dice thrown, score", best)
