import os, sys, time
import random as rand

DICE = {"4": "tetrahedron", "6": "cube", "12": "dodecahedron"}

def game():
    os.system("cls" if os.name == "nt" else "clear")
    for key in DICE:
        print(" [" + key + "] " + DICE[key])
    chosen = input("Your choice: ")
    if chosen not in DICE:
        print("INVALID")
        return
    input("Press <Enter> to throw it")
    for i in range(3):
        print(".", end="")
        time.sleep(0.3)
    value = rand.randint(1, int(chosen))
    print("\nYou threw the " + chosen + "-sided die and scored:")
    print("+----+")
    print("| " + str(value).rjust(2) + " |")
    print("+----+")

while 1:
    game()
    if input("Type 'again' or 'quit': ").lower() == "quit":
        sys.exit()
#: string-to-randint: value = rand.randint(1, int(chosen)) => value = rand.randint(1, chosen)
#: starts-at-two: value = rand.randint(1, int(chosen)) => value = rand.randint(2, int(chosen))
#: always-quits: if input("Type 'again' or 'quit': ").lower() == "quit": => if input("Type 'again' or 'quit': ").lower() == "quit" or "q":
