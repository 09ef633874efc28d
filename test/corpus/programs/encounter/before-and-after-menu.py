import random

def battle():
    c1strength = int(input("C1 strength >> "))
    c1skill = int(input("C1 skill >> "))
    c2strength = int(input("C2 strength >> "))
    c2skill = int(input("C2 skill >> "))
    strengthM = abs(c1strength - c2strength) // 5
    skillM = abs(c1skill - c2skill) // 5

    #start them off the same incase its a draw
    new1strength = c1strength
    new1skill = c1skill
    new2strength = c2strength
    new2skill = c2skill

    c1dice = random.randint(1,6)
    c2dice = random.randint(1,6)
    print("C1 rolled", c1dice, "| C2 rolled", c2dice)
    if c1dice > c2dice:
        print("C1 WINS")
        new1strength = c1strength + strengthM
        new1skill = c1skill + skillM
        new2strength = c2strength - strengthM
        new2skill = c2skill - skillM
    elif c2dice > c1dice:
        print("C2 WINS")
        new2strength = c2strength + strengthM
        new2skill = c2skill + skillM
        new1strength = c1strength - strengthM
        new1skill = c1skill - skillM
    else:
        print("DRAW")

    if new1skill < 0:
        new1skill = 0
    if new2skill < 0:
        new2skill = 0
    print("C1 strength was", c1strength, "and is now", new1strength)
    print("C1 skill was", c1skill, "and is now", new1skill)
    print("C2 strength was", c2strength, "and is now", new2strength)
    print("C2 skill was", c2skill, "and is now", new2skill)
    if new1strength <= 0:
        print("C1 IS DEAD")
    if new2strength <= 0:
        print("C2 IS DEAD")

option = ""
while option != "2":
    print("1 - Start a battle")
    print("2 - Quit")
    option = input("Choose: ")
    if option == "1":
        battle()
#: death-checked-on-old-strength: if new1strength <= 0 => if c1strength <= 0 && if new2strength <= 0 => if c2strength <= 0
#: adds-instead-of-difference: abs(c1strength - c2strength) => abs(c1strength + c2strength)
