import random
def roll():
    x, y = random.randint(1, 12), random.randint(1, 4)
    print(x, "divided by", y, "is", x / y, "which rounds to", x // y, "and plus 10 is", 10 + x // y)
    return 10 + x // y
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b, file=f)
