import random
import sys
def menu():
    print("1 - Start encounter")
    print("2 - Rules")
    print("3 - Quit")
    c = input("> ")
    if c == "1":
        encounter()
    elif c == "2":
        print("Highest dice takes points off the other one")
    elif c == "3":
        sys.exit()
    menu()
def modifier(x, y):
    diff = x - y
    if diff < 0:
        diff = diff * -1
    return diff // 5
def show(who, s, k):
    if k < 0:
        k = 0
    print(who + " finishes with strength " + str(s) + " and skill " + str(k))
    if s <= 0:
        print(who + " has died :(")
def encounter():
    s1 = int(input("Player one strength: "))
    k1 = int(input("Player one skill: "))
    s2 = int(input("Player two strength: "))
    k2 = int(input("Player two skill: "))
    sm = modifier(s1, s2)
    km = modifier(k1, k2)
    d1 = random.randint(1,6)
    d2 = random.randint(1,6)
    print("Rolls are", d1, "and", d2)
    if d1 > d2:
        show("Player one", s1 + sm, k1 + km)
        show("Player two", s2 - sm, k2 - km)
    elif d1 < d2:
        show("Player one", s1 - sm, k1 - km)
        show("Player two", s2 + sm, k2 + km)
    else:
        show("Player one", s1, k1)
        show("Player two", s2, k2)
menu()
#: return-indented: * -1\n    return => * -1\n        return
#: wrong-variable: modifier(k1, k2) => modifier(k1, s2)
#: menu-number: c == "1" => c == 1
