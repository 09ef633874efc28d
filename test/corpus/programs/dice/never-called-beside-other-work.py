#= fail
import random
def roller():
    while True:
        size = input("Which die, 4, 6 or 12? ")
        if size in ("4", "6", "12"):
            print(size, "sided dice thrown, score", random.randint(1, int(size)))
def fight():
    gap = abs(int(input("First strength: ")) - int(input("Second strength: ")))
    print(gap // 5, random.randint(1, 6), random.randint(1, 6))
class Hero:
    def __init__(self):
        self.power = 10 + random.randint(1, 12) // random.randint(1, 4)
with open("heroes.txt", "w") as out:
    out.write(str(vars(Hero())) + "\n" + str(vars(Hero())))
print("Homework 4:", sorted(random.sample(range(1, 100), 5)))
