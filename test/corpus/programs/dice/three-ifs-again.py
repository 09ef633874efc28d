import random

again = "yes"
while again == "yes":
    dice = input("what dice do you want to role 4, 6 or 12 ")
    if dice == "4":
        score = random.randint(1,4)
        print("4 sided dice thrown, score",score)
    elif dice == "6":
        score = random.randint(1,6)
        print("6 sided dice thrown, score",score)
    elif dice == "12":
        score = random.randint(1,12)
        print("12 sided dice thrown, score",score)
    else:
        print("thats not a dice")
    again = input("do you want to role again yes or no ")
print("bye")
#: copied-range-not-changed: randint(1,12) => randint(1,6)
#: or-always-true: elif dice == "12": => elif dice == "12" or "twelve":
