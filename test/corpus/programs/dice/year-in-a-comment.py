#= fail
import random  # March 2026
sides = int(input("Which dice, 4, 6 or 12? "))
while True:
    print(sides, "sided dice thrown, score", random.randint(1, sides))
