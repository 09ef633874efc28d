#= fail
import random
print("Hello", input("Name? "))
def go():
    n = int(input("Sides? "))
    print(n, "sided dice thrown, score", random.randint(1, n))
    go()
