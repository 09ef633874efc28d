#= fail
import random
with open("c.txt", "w") as f:
    for i in range(2):
        n, s, k = input("Name: "), 10 + random.randint(1, 12) // random.randint(1, 4), 10 + random.randint(1, 12) // random.randint(1, 4)
        print(n, "strength", s, "skill", k)
        print(n, "strength", k, "skill", s, file=f)
