#= fail
import random
def roll():
    return 10 + random.randint(1, 6) // random.randint(1, 6)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b, file=f)
