import random

name = input("Batter? ")
die = random.randint(1, 6)

with open("score.txt", "w") as file:
    file.write(name + "\n")
    file.write(str(die) + "\n")
