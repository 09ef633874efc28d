# Makes two characters, and stores them in a file.
import random


def make_value():
    return 10 + random.randint(1, 12) // random.randint(1, 4)


file = open("characters.txt", "w")
for number in [1, 2]:
    name = input(f"What is the name of character {number}? ")
    strength = make_value()
    skill = make_value()
    line = f"{name}: strength {strength}, skill {skill}"
    print(line)
    file.write(line + "\n")
file.close()
