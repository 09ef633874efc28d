#= fail
import random
def roll(): return random.randint(1, 12) // random.randint(1, 4)
with open("c.txt", "w") as f:
    for i in range(2):
        print(input("Name: "), "Strength", 10 + roll(), "Skill", roll(), "Magic", 10 + roll(), "Speed", 10 + roll(), file=f)
