# Makes two characters, and stores them in a file.
import random


def make_value():
    d12 = random.randint(1, 12)
    d4 = random.randint(1, 4)
    return 10 + d12 // d4


with open("characters.txt", "w") as file:
    for number in [1, 2]:
        name = input(f"What is the name of character {number}? ")
        strength = make_value()
        skill = make_value()
        line = f"{name}: strength {strength}, skill {skill}"
        print(line)
        file.write(line + "\n")
