from random import randint

name = input("Hello, what is your name? ")
print("Nice to meet you", name)

def game():
    sides = int(input("How many sides would you like your dice to have, " + name + "? "))
    if sides == 4 or sides == 6 or sides == 12:
        result = randint(1, sides)
        print(sides, "sided dice thrown, score", result)
        replay()
    else:
        print("I'm sorry, I only have dice with 4, 6 or 12 sides.")
        game()

def replay():
    answer = input("Would you like another go? (Y/N) ")
    if answer == "Y" or answer == "y":
        game()
    elif answer == "N" or answer == "n":
        print("Goodbye", name)
    else:
        print("Please type Y or N")
        replay()

game()
#: bare-or-accepts-anything: sides == 4 or sides == 6 or sides == 12 => sides == 4 or 6 or 12
#: call-missing-brackets: result)\n        replay() => result)\n        replay
