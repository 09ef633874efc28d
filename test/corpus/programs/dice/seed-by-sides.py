#= fail
import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        random.seed(n)
        print(n, "sided dice thrown, score", random.randint(1, n))
