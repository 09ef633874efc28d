#= fail
import random
again = "y"
while True:
    n = int(input("Which dice (4, 6, 12)? "))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", random.randint(1, n))
    again = input("Roll again? (y/n) ")
    if again == "y":
        break
