#= fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a = roll()
    b = 10 + round(random.randint(1, 12) / random.randint(1, 4))
    print(name, a, b, sep=",", file=f)
    print(name, a, b, sep=",", file=f)
