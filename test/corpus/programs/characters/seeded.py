#= fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    random.seed(3)
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b, file=f)
