#+ dice_game.py
import my_dice

types = {"1": 4, "2": 6, "3": 12}
playing = True
while playing:
    print("1. 4 sided")
    print("2. 6 sided")
    print("3. 12 sided")
    option = input("Enter option number: ")
    while option not in types:
        print("Error - not an option")
        option = input("Enter option number: ")
    size = types[option]
    result = my_dice.throw(size)
    print("You scored %d with the %d sided die" % (result, size))
    if input("Type 1 to play again or 2 to stop: ") != "1":
        playing = False
#+ my_dice.py
import random

def throw(faces):
    return int(random.random() * faces) + 1
#: no-plus-one: return int(random.random() * faces) + 1 => return int(random.random() * faces)
#: always-d6: result = my_dice.throw(size) => result = my_dice.throw(6)
#: never-repeats: if input("Type 1 to play again or 2 to stop: ") != "1": => if input("Type 1 to play again or 2 to stop: ") != 1:
