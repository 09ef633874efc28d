import random

def roll(sides):
    return random.randint(1, sides)

def make():
    text = ""
    for i in range(2):
        name = input("Enter a name for character " + str(i+1) + ": ")
        st = 10 + roll(12) // roll(4)
        sk = 10 + roll(12) // roll(4)
        print(name, "| Strength:", st, "| Skill:", sk)
        text += name + "," + str(st) + "," + str(sk) + "\n"
    f = open("savegame.txt", "w")
    f.write(text)
    f.close()
    print("Saved!")

def view():
    try:
        f = open("savegame.txt", "r")
        print(f.read())
        f.close()
    except IOError:
        print("You havent made any characters yet")

choice = ""
while choice != "3":
    print("1 - Create two characters")
    print("2 - View saved characters")
    print("3 - Quit")
    choice = input(">>> ")
    if choice == "1":
        make()
    elif choice == "2":
        view()
#: text-replaced-not-added: text += name => text = name
#: six-sided-divisor: roll(4) => roll(6)
