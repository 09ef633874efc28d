#= fail
import random
while True:
    n = int(input("4, 6 or 12? "))
    if n == "4" or n == "6" or n == "12":
        print(n, "sided dice thrown, score", random.randint(1, n))
