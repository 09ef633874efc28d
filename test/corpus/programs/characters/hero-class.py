import random

class Hero():
    def __init__(self, name):
        self.name = name
        self.strength = 10
        self.skill = 10
    def bonus(self):
        big = random.randint(1, 12)
        small = random.randint(1, 4)
        return int(big / small)
    def train(self):
        self.strength += self.bonus()
        self.skill += self.bonus()
    def __str__(self):
        return f"{self.name} - Strength {self.strength}, Skill {self.skill}"

p1 = Hero(input("Name your first hero: "))
p2 = Hero(input("Name your second hero: "))
p1.train()
p2.train()
with open("heros.txt", "w") as out:
    print(p1, file=out)
    print(p2, file=out)
print(p1)
print(p2)
#: trains-first-twice: p2.train() => p1.train()
#: rounds-nearest: int(big / small) => round(big / small)
#: equals-plus: += => =+
