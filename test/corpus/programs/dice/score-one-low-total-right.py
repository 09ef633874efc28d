#= fail
import random
total = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        r = random.randint(1, n)
        total += r
        print(n, "sided dice thrown, score", r - 1, "total", total)
