#= fail
import random
def roll(): return 10 + random.randint(1, 12) // random.randint(1, 4)
with open("c.txt", "w") as f:
    for i in range(2):
        n = input("Name: ")
        print(n, "strength", roll(), "skill", roll())
        print(n, "strength", roll(), "skill", roll(), file=f)
