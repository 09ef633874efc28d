#= fail
import random
with open("c.txt", "w") as f:
    for i in range(2):
        print(input("Name: "), random.randint(10, 22), random.randint(10, 22), file=f)
