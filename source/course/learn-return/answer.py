import random


def throw(sides):
    return random.randint(1, sides)


big = throw(12)
small = throw(4)
print("Dice:", big, small)
print("Total:", big + small)
