import random

def modifier(x, y):
    return int(abs(x - y) / 5)

def show(name, strength, skill):
    if skill < 0:
        skill = 0
    print("{}'s new strength: {}".format(name, strength))
    print("{}'s new skill: {}".format(name, skill))
    if strength <= 0:
        print("GAME OVER for {}, they are dead".format(name))
    else:
        print("{} is still alive".format(name))

play = "y"
while play == "y":
    nameA = input("Enter name for character A: ")
    nameB = input("Enter name for character B: ")
    strA = int(input("Enter " + nameA + "'s strength: "))
    sklA = int(input("Enter " + nameA + "'s skill: "))
    strB = int(input("Enter " + nameB + "'s strength: "))
    sklB = int(input("Enter " + nameB + "'s skill: "))

    m1 = modifier(strA, strB)
    m2 = modifier(sklA, sklB)

    throwA = random.randint(1, 6)
    throwB = random.randint(1, 6)
    print(nameA, "threw", throwA, "and", nameB, "threw", throwB)

    if throwA > throwB:
        show(nameA, strA + m1, sklA + m2)
        show(nameB, strB - m1, sklB - m2)
    elif throwB > throwA:
        show(nameA, strA - m1, sklA - m2)
        show(nameB, strB + m1, sklB + m2)
    else:
        print("It was a tie")
        show(nameA, strA, sklA)
        show(nameB, strB, sklB)

    play = input("Do you want another battle? (y/n) ").lower()
#: modifier-rounded-to-nearest: int(abs(x - y) / 5) => round(abs(x - y) / 5)
#: skill-left-negative:     if skill < 0:\n        skill = 0\n    print( =>     print(
