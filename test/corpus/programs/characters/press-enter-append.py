import random
import math
import time

def attribute(what):
    input("Press ENTER to roll for " + what)
    big = random.randint(1, 12)
    small = random.randint(1, 4)
    time.sleep(0.5)
    print("12 sided dice:", big, "  4 sided dice:", small)
    total = 10 + math.floor(big / small)
    print("So your", what, "is", total)
    return total

for player in range(1, 3):
    name = input("Player " + str(player) + ", what is your charecter called? ")
    strength = attribute("strength")
    skill = attribute("skill")
    with open("Game Stats.txt", "a") as file:
        file.write("Name: " + name + "\n")
        file.write("Strength: " + str(strength) + "\n")
        file.write("Skill: " + str(skill) + "\n")
        file.write("--------------\n")
print("Saved!")
#: rounds-up: total = 10 + math.floor(big / small) => total = 10 + math.ceil(big / small)
#: overwrites-first: with open("Game Stats.txt", "a") as file: => with open("Game Stats.txt", "w") as file:
#: write-int-crash: file.write("Skill: " + str(skill) + "\\n") => file.write("Skill: " + skill + "\\n")
