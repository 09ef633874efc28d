import random  # I tested it with random.seed(1)
while True:
    sides = input("Which dice, 4, 6 or 12? ")
    if sides in ("4", "6", "12"):
        print(sides, "sided dice thrown, score", random.randint(1, int(sides)))
