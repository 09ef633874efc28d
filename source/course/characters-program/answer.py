# Makes two characters, and stores them in a file.
import random

print("Character maker")


def make_value():
    d12 = random.randint(1, 12)
    d4 = random.randint(1, 4)
    # Two slashes divide and round down.
    return 10 + d12 // d4


def make_character():
    name = input("What is the character's name? ")
    strength = make_value()
    skill = make_value()
    line = f"{name}: strength {strength}, skill {skill}"
    print(line)
    return line


first = make_character()
second = make_character()

with open("characters.txt", "w") as file:
    file.write(first + "\n")
    file.write(second + "\n")
