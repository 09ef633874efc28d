#+ Task 1.py
from dicefunctions import *

running = True
while running == True:
    print("MAIN MENU")
    print("1: Throw a dice")
    print("2: Exit")
    opt = input("What would you like to do? ")
    if opt == "1":
        amount = input("How many faces (4, 6 or 12)? ")
        if check(amount):
            print("A", amount, "sided dice was thrown.")
            print("Your score is", roll(amount))
        else:
            print("You cant use that dice.")
    elif opt == "2":
        running = False
#+ dicefunctions.py
import random

def check(x):
    return x in ["4", "6", "12"]

def roll(x):
    number = random.randint(1, int(x))
    return number
#: forgot-return: \n    return number\n => \n
#: d8-accepted: return x in ["4", "6", "12"] => return x in ["4", "6", "8", "12"]
#: always-twelve-sides: number = random.randint(1, int(x)) => number = random.randint(1, 12)
