import random, time, os

def menu():
    os.system('cls')
    print("*************************")
    print("*   DICE ROLLER 3000    *")
    print("*************************")
    print("A) Four sided dice")
    print("B) Six sided dice")
    print("C) Twelve sided dice")
    print("Q) Quit")
    return input("Pick a letter >>> ").upper()

def roll(n):
    print("Rolling...")
    time.sleep(1)
    print("The " + str(n) + " sided dice landed on " + str(random.randrange(1, n + 1)))

while True:
    pick = menu()
    if pick == "A":
        roll(4)
    elif pick == "B":
        roll(6)
    elif pick == "C":
        roll(12)
    elif pick == "Q":
        break
    else:
        print("Thats not on the menu!!")
    input("Press enter to go back to the menu")
#: never-top-face: print("The " + str(n) + " sided dice landed on " + str(random.randrange(1, n + 1))) => print("The " + str(n) + " sided dice landed on " + str(random.randrange(1, n)))
#: twelve-rolls-six: roll(12) => roll(6)
#: concat-crash: print("The " + str(n) + " sided dice landed on " + str(random.randrange(1, n + 1))) => print("The " + n + " sided dice landed on " + str(random.randrange(1, n + 1)))
