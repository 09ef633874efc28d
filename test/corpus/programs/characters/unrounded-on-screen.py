#= fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = [10 + random.randint(1, 12) / random.randint(1, 4) for j in "ab"]
    print(name, "strength", a, "skill", b)
    print(name, int(a), int(b), file=f)
