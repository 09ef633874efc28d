import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    while input("Enter R to work out the strength: ") != "R": pass
    a = roll()
    while input("Enter R to work out the skill: ") != "R": pass
    b = roll()
    print(name, "strength", a, "skill", b, file=f)
