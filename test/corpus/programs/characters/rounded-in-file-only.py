#= fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = [10 + random.randint(1, 12) / random.randint(1, 4) for j in "ab"]
    print(name, int(a), int(b))
    print(name, round(a), round(b), file=f)
