#= fail
import random
def roll():
    x, y = random.randint(1, 12), random.randint(1, 4)
    return 10 + y // x
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    g = input("Boy or girl? ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b)
    print(name, "strength", a, "skill", b, file=f)
