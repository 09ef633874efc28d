import random
def Dice():
    print("Welcome to the dice game")
    UserInput = int(input("Type 1 for a 4 sided dice, 2 for a 6 sided dice and 3 for a 12 sided dice: "))
    if UserInput == 1:
        print("You have rolled a", random.randint(1,4), "on a 4 sided dice")
    elif UserInput == 2:
        print("You have rolled a", random.randint(1,6), "on a 6 sided dice")
    elif UserInput == 3:
        print("You have rolled a", random.randint(1,12), "on a 12 sided dice")
    else:
        print("Invalid")
    again = input("Type 'again' to roll again, or anything else to leave ")
    if again == "again":
        Dice()
Dice()
