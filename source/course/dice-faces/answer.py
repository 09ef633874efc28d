# Throws a die with 4, 6 or 12 sides, as often as the user likes.
import random

again = "y"
while again == "y":
    choice = input("Which die: 4, 6 or 12 sides? ")
    if choice in ["4", "6", "12"]:
        sides = int(choice)
        score = random.randint(1, sides)
        print(sides, "sided dice thrown, score", score)
    else:
        print("There is no such die.")
    again = input("Throw again? (y/n) ")
