import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    if input("Generate the strength? ") == "yes": a = roll()
    if input("Generate the skill? ") == "yes": b = roll()
    print(name, "strength", a, "skill", b, file=f)
