# Throws a die with 4, 6 or 12 sides, as often as the user likes.
import random

print("Dice roller")

again = "y"
while again == "y":
    choice = input("Which die: 4, 6 or 12 sides? ")
    # The choice is still text here, so a typing slip cannot crash int().
    if choice == "4" or choice == "6" or choice == "12":
        sides = int(choice)
        score = random.randint(1, sides)
        print(sides, "sided dice thrown, score", score)
    else:
        print("Please choose 4, 6 or 12.")
    again = input("Throw again? (y/n) ").lower()
