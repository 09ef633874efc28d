#= fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
h = []
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    h.append((a, b))
    print(name, "strength", h[0][0], "skill", h[0][1])
    print(name, "strength", a, "skill", b, file=f)
