#= fail
import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(random.randint(1, n), "sided dice thrown, score", n)
