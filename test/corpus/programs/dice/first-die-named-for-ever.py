#= fail
import random
first = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        first = first or n
        print(first, "sided dice thrown, score", random.randint(1, n))
