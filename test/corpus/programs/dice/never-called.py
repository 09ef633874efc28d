#= fail
import random
def task1():
    print(random.randint(1, int(input("Sides? "))))
