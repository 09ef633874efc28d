import math
import random

with open("heroes.txt", "w") as out:
    for count in range(2):
        name = input("What is the hero called? ")
        #< pass
        dice1 = random.randint(1, 12)
        dice2 = random.randint(1, 4)
        strength = math.floor(dice1 / dice2) + 10
        #> [strength]
        skill = math.floor(random.randint(1, 12) / random.randint(1, 4)) + 10
        out.write(f"Name: {name}\nStrength: {strength}\nSkill: {skill}\n")
print("Saved")
