#= fail
import random
while True:
    n = int(input("4, 6 or 12? "))
    if n not in (4, 6, 12):
        n = int(input("No. 4, 6 or 12? "))
    print(n, "sided dice thrown, score", random.randint(1, n))
