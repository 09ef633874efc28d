import random
sides = 0
while True:
    while sides not in (4, 6, 12):
        sides = int(input("How many sides on the dice: "))
    print(sides, "sided dice thrown, score", random.randint(1, sides))
    if input("Throw the same dice again? (Y/N) ") == "Y":
        continue
    if input("Throw a different dice? (Y/N) ") == "Y":
        sides = 0
    else:
        break
