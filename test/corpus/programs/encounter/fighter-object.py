import random
class Fighter:
    def __init__(self, name):
        self.name = name
        self.strength = int(input(name + " strength: "))
        self.skill = int(input(name + " skill: "))
    def change(self, st, sk):
        self.strength += st
        self.skill += sk
        if self.skill < 0:
            self.skill = 0
    def show(self):
        print(f"{self.name}: strength {self.strength}, skill {self.skill}")
        if self.strength <= 0:
            print(self.name, "has died")
one = Fighter("Knight")
two = Fighter("Goblin")
st = abs(one.strength - two.strength) // 5
sk = abs(one.skill - two.skill) // 5
r1 = random.randint(1, 6)
r2 = random.randint(1, 6)
if r1 == r2:
    print("Draw")
elif r1 > r2:
    one.change(st, sk)
    two.change(-st, -sk)
else:
    two.change(st, sk)
    one.change(-st, -sk)
one.show()
two.show()
#: equals-plus: self.skill += sk => self.skill =+ sk
#: exactly-zero: <= 0 => == 0
#: low-wins: r1 > r2 => r1 < r2
#: not-shown: two.show() => two.show
