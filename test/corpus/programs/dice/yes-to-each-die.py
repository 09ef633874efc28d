import random
while True:
    for sides in (4, 6, 12):
        if input("Do you want the %d sided dice? y/n " % sides) == "y":
            print(sides, "sided dice thrown, score", random.randint(1, sides))
