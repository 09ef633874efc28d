#= fail
import random
s = k = 10
with open("c.txt", "w") as f:
    for i in range(2):
        s += random.randint(1, 12) // random.randint(1, 4)
        k += random.randint(1, 12) // random.randint(1, 4)
        print(input("Name: "), s, k, file=f)
