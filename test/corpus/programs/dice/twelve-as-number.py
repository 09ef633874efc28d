#= fail
import random
while True:
    n = input("4, 6 or 12? ")
    if n == "4" or n == "6" or n == 12:
        print(n, "sided", random.randint(1, int(n)))
