import random
again = "yes"
while again == "yes":
    dice = input("what dice do you want to role 4, 6 or 12? ")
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
    again = input("do you want to role again? yes or no ")
print("ok bye")
#: pasted-six-for-twelve: randint(1,12) => randint(1,6)
#: again-not-stored: again = input("do you => input("do you
