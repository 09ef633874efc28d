#Task 1 - Dice simulator
import random
import time

def menu():
    print("*****************************")
    print("*   WELCOME TO DICE CASINO  *")
    print("*****************************")
    print("A) Four sided dice")
    print("B) Six sided dice")
    print("C) Twelve sided dice")
    print("Q) Quit")

def throw(sides):
    print("Shaking...")
    time.sleep(1)
    number = random.randrange(1, sides+1)
    print("You threw the " + str(sides) + " sided dice and it landed on " + str(number) + "!")
    print()

while True:
    menu()
    option = input("Pick an option: ").upper()
    if option == "A":
        throw(4)
    elif option == "B":
        throw(6)
    elif option == "C":
        throw(12)
    elif option == "Q":
        print("Thanks for playing!")
        break
    else:
        print("Sorry that is not on the menu")
#: randrange-misses-top: sides+1 => sides
#: break-not-indented:         break\n    else:\n        print("Sorry that is not on the menu") =>     else:\n        print("Sorry that is not on the menu")\n    break
