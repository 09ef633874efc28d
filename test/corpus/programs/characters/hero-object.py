import random
class Hero:
    def __init__(self, name):
        self.name = name
        self.strength = self.roll()
        self.skill = self.roll()
    def roll(self):
        return 10 + (random.randint(1, 12) // random.randint(1, 4))
a = Hero(input("First name: "))
b = Hero(input("Second name: "))
with open("heroes.txt", "w") as out:
    for h in [a, b]:
        print(h.name, "Strength:", h.strength, "Skill:", h.skill, file=out)
print("Both heroes have been saved")
#: brackets: 10 + (random.randint(1, 12) // => (10 + random.randint(1, 12)) // (
#: only-printed: , file=out) => )
#: zero-divisor: (1, 4) => (0, 4)
#: no-name: print(h.name, => print(
