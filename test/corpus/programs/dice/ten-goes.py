#= fail
import random
for go in range(10):
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", random.randint(1, n))
