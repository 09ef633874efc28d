#= unsure
import random
n = input("4, 6 or 12 sides? ")
print n, "sided dice thrown, score", random.randint(1, n)
