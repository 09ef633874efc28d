import random
import time

def ask(question):
    value = input(question)
    while not value.lstrip("-").isdigit():
        print("Numbers only please")
        value = input(question)
    return int(value)

def show(player, strength, skill):
    if skill < 0:
        skill = 0
    print(player + " finishes with Strength " + str(strength) + " / Skill " + str(skill))
    if strength <= 0:
        print(player + " has no strength left and dies.")

def duel():
    s1 = ask("P1 Strength = ")
    k1 = ask("P1 Skill = ")
    s2 = ask("P2 Strength = ")
    k2 = ask("P2 Skill = ")
    s = abs(s1 - s2) // 5
    k = abs(k1 - k2) // 5
    print("Rolling...")
    time.sleep(0.5)
    d1 = random.randrange(1, 7)
    d2 = random.randrange(1, 7)
    print("P1 dice:", d1)
    print("P2 dice:", d2)
    if d1 > d2:
        show("P1", s1 + s, k1 + k)
        show("P2", s2 - s, k2 - k)
    elif d2 > d1:
        show("P1", s1 - s, k1 - k)
        show("P2", s2 + s, k2 + k)
    else:
        print("Stalemate!")
        show("P1", s1, k1)
        show("P2", s2, k2)

while True:
    print("\n[1] Start a duel\n[2] Instructions\n[3] Exit")
    option = input("Select: ")
    if option == "1":
        duel()
    elif option == "2":
        print("Type in the attributes for both players. The highest dice wins the duel.")
    elif option == "3":
        break
    else:
        print("Not an option")
#: skill-left-negative:     if skill < 0:\n        skill = 0\n    print(player =>     print(player
#: death-checks-skill: if strength <= 0: => if skill <= 0:
