#= fail
import random
def roll():
    x, y = random.randint(1, 12), random.randint(1, 4)
    return x // y
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b)
    print(a, b, file=f)
