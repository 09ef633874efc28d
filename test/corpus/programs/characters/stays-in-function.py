#= fail
import random
strength = 10
skill = 10
def roll():
    strength = 10 + random.randint(1, 12) // random.randint(1, 4)
    skill = 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    roll()
    print(name, "strength", strength, "skill", skill, file=f)
