import os
import random
def title():
    print("*** SUPER DICE ***")
    x = input("P to play, H for help: ")
    if x.lower() == "h":
        print("Pick a dice and it gets rolled. Simple")
        title()
    else:
        choose()
def choose():
    global dice
    os.system("cls")
    dice = input("4, 6 or 12 sides: ")
    if dice in ["4", "6", "12"]:
        result()
    else:
        choose()
def result():
    score = random.randint(1, int(dice))
    print("DICE  :", dice, "sided")
    print("SCORE :", score)
    y = input("R to roll a new dice, Q to quit: ")
    if y.lower() == "r":
        choose() #back to start
    else:
        quit()
title()
#: no-global: global dice => #global dice
#: cannot-rechoose: choose() #back => result() #back
#: always-six: int(dice) => 6
#: in-string: ["4", "6", "12"] => "4, 6, 12"
