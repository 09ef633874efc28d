#= fail
import random
while True:
    a = input("1) 4 sides  2) 6 sides  3) 12 sides ")
    n = {"1": 4, "2": 6, "4": 12}.get(a)
    if n:
        print(n, "sided dice thrown, score", random.randint(1, n))
