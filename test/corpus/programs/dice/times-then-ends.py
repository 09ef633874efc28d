#= fail
import random
n = int(input("Sides (4, 6, 12): "))
if n in (4, 6, 12):
    for i in range(int(input("How many rolls? "))):
        print(n, "sided dice thrown, score", random.randint(1, n))
