import random
class Character:
    def __init__(self):
        self.name = input("Name: ")
        self.strength = int(input("Strength (1-100): "))
        self.skill = int(input("Skill (1-100): "))
    def hit(self, s, k):
        self.strength += s
        self.skill = max(0, self.skill + k)
a, b = Character(), Character()
s, k = abs(a.strength - b.strength) // 5, abs(a.skill - b.skill) // 5
x, y = random.randint(1, 6), random.randint(1, 6)
if x > y: a.hit(s, k); b.hit(-s, -k)
if y > x: b.hit(s, k); a.hit(-s, -k)
print("Name    Strength  Skill  Status")
for c in (a, b):
    print(c.name, c.strength, c.skill, "OK" if c.strength > 0 else "DEAD")
#: crossed: c.strength, c.skill, => c.skill, c.strength,
