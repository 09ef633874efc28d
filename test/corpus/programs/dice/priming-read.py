import random
sides = int(input("Enter the number of sides, or 0 to end: "))
while sides != 0:
    if sides in [4, 6, 12]:
        print("Dice =", sides, " Result =", random.sample(range(1, sides + 1), 1)[0])
    sides = int(input("And the next one? "))
