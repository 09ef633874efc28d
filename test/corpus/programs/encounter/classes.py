import random

class Fighter:
    def __init__(self, number):
        print("Fighter", number)
        self.name = input("  name: ")
        self.skill = ask("  skill: ")
        self.strength = ask("  strength: ")

    def change(self, strength, skill):
        self.strength += strength
        self.skill = max(self.skill + skill, 0)

    def __str__(self):
        state = "alive" if self.strength > 0 else "dead"
        return f"{self.name:10}{state:8}{self.strength:5}{self.skill:5}"

def ask(words):
    while True:
        try:
            return int(input(words))
        except:
            print("Numbers only")

a, b = Fighter(1), Fighter(2)
mods = abs(a.strength - b.strength) // 5, abs(a.skill - b.skill) // 5
x, y = random.choices(range(1, 7), k=2)
print("Before", a, b, sep="\n")
print("Dice:", x, "v", y)
if x != y:
    winner, loser = (a, b) if x > y else (b, a)
    winner.change(*mods)
    loser.change(-mods[0], -mods[1])
print("After", a, b, sep="\n")
#: no-death: self.strength > 0 => True
#: lives-at-0: self.strength > 0 => self.strength >= 0
#: skill-from-strength: a.skill - b.skill => a.strength - b.strength
#: no-floor: max(self.skill + skill, 0) => self.skill + skill
#: undivided:  // 5 => 
#: no-gain: winner.change(*mods) => pass
#: signed: abs(a.skill - b.skill) => (a.skill - b.skill)
#: tie-wins: x != y => True
#: wrong-die: random.choices(range(1, 7), k=2) => random.randint(1, 12), random.randint(1, 12)
#: crash: change(*mods) => change(mods)
