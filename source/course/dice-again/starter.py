# Throws a die with 4, 6 or 12 sides, as often as the user likes.
import random


def choose_die():
    choice = input("Which die: 4, 6 or 12 sides? ")
    while choice not in ["4", "6", "12"]:
        print("There is no such die.")
        choice = input("Which die: 4, 6 or 12 sides? ")
    return int(choice)


sides = choose_die()
again = "y"
while again == "y":
    score = random.randint(1, sides)
    print(sides, "sided dice thrown, score", score)
    again = input("Throw again? (y/n) ")
