import random

class Fighter:
    def __init__(self):
        self.name = input("Fighters name: ")
        self.strength = int(input("Strength of " + self.name + ": "))
        self.skill = int(input("Skill of " + self.name + ": "))
    def win(self, a, b):
        self.strength += a
        self.skill += b
    def lose(self, a, b):
        self.strength -= a
        self.skill -= b
        if self.skill < 0:
            self.skill = 0
    def report(self):
        print(f"{self.name}: strength {self.strength}, skill {self.skill}")
        if self.strength <= 0:
            print(f"{self.name} is dead. RIP")

red = Fighter()
blue = Fighter()
m1 = abs(red.strength - blue.strength) // 5
m2 = abs(red.skill - blue.skill) // 5
x = random.randint(1, 6)
y = random.randint(1, 6)
print(f"{red.name} throws {x}, {blue.name} throws {y}")
if x > y:
    red.win(m1, m2)
    blue.lose(m1, m2)
elif y > x:
    blue.win(m1, m2)
    red.lose(m1, m2)
else:
    print("Stalemate")
red.report()
blue.report()
#: forgot-self: self.skill = 0 => skill = 0
#: arguments-swapped: red.lose(m1, m2) => red.lose(m2, m1)
#: no-abs: abs( => (
