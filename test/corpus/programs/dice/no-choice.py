#= fail
import random
while input("Roll? y/n ") == "y":
    print("You got", random.randint(1, 6))
