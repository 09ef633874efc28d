#= fail
import random
n = int(input("4, 6 or 12? "))
while n in (4, 6, 12):
    print(n, "sided dice thrown, score", random.randint(1, n))
