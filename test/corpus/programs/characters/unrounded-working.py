import random
def roll(w):
    x, y = random.randint(1, 12), random.randint(1, 4)
    print(w, "before rounding down is", 10 + x / y)
    return 10 + x // y
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll("Strength"), roll("Skill")
    print(name, "strength", a, "skill", b, file=f)
