# Task 1 - Dice Simulator
# Priya 10B
import random
import time

def menu():
    print("*************************")
    print("*    DICE SIMULATOR     *")
    print("*************************")
    print("A) Four sided dice")
    print("B) Six sided dice")
    print("C) Twelve sided dice")
    print("Q) Quit")

def throw(sides):
    print("Rolling...")
    time.sleep(1)
    result = random.randrange(1, sides + 1)
    print(str(sides) + " sided dice thrown, score " + str(result))
    print()

running = True
while running:
    menu()
    option = input("Please select an option: ").upper()
    if option == "A":
        throw(4)
    elif option == "B":
        throw(6)
    elif option == "C":
        throw(12)
    elif option == "Q":
        running = False
    else:
        print("Invalid option, please try again")
print("Thank you for using my program")
#: randrange-misses-top: sides + 1 => sides
#: or-always-true: option == "A": => option == "A" or "a":
