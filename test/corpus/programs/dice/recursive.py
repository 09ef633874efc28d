from random import *

def ask():
    return input("How many sides? ")

def game():
    dice = ask()
    if dice == "4":
        print("You threw a D4 and got a " + str(randint(1, 4)))
    elif dice == "6":
        print("You threw a D6 and got a " + str(randint(1, 6)))
    elif dice == "12":
        print("You threw a D12 and got a " + str(randint(1, 12)))
    else:
        print("Only 4, 6 and 12 please")
        game()
    answer = input("Would you like another go? ")
    if answer == "Yes":
        game()
    print("Bye")
    quit()

name = input("Hello, what is your name? ")
print("Welcome", name)
game()
#: never-top: randint(1, 12) => randint(1, 11)
#: zero: randint(1, 6) => randint(0, 6)
#: wrong-die: randint(1, 4) => randint(1, 6)
#: once: "Yes":\n        game() => "Yes":\n        game
#: fixed-die: dice = ask() => pass && name)\ngame() => name)\ndice = ask()\ngame()
#: any-die: print("Only 4, 6 and 12 please")\n        game() => print("You threw a D" + dice, "and got a", randint(1, int(dice)))
#: no-die: a D6 => a D4
#: no-score: " + str(randint(1, 6))) => score"); randint(1, 6)
#: crash: str(randint(1, 12)) => randint(1, 12)
