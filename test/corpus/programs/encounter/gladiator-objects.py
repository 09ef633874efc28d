import random


def get_int(prompt):
    while True:
        try:
            return int(input(prompt))
        except ValueError:
            print("That is not a whole number, try again.")


class Gladiator:
    def __init__(self, number):
        self.name = input(f"Name of gladiator {number}: ")
        self.strength = get_int(f"{self.name}'s strength: ")
        self.skill = get_int(f"{self.name}'s skill: ")

    def change(self, strength, skill):
        self.strength += strength
        self.skill += skill

    def report(self):
        self.skill = max(0, self.skill)
        print(f"{self.name}: strength {self.strength}, skill {self.skill}")
        if self.strength <= 0:
            print(f"{self.name} has died in the arena.")


def encounter(a, b):
    strength_mod = abs(a.strength - b.strength) // 5
    skill_mod = abs(a.skill - b.skill) // 5
    print(f"Strength modifier: {strength_mod}")
    print(f"Skill modifier: {skill_mod}")
    roll_a, roll_b = random.randint(1, 6), random.randint(1, 6)
    print(f"{a.name} throws {roll_a}, {b.name} throws {roll_b}")
    if roll_a == roll_b:
        print("A tie - nothing changes.")
        return
    winner, loser = (a, b) if roll_a > roll_b else (b, a)
    print(f"{winner.name} is victorious!")
    winner.change(strength_mod, skill_mod)
    loser.change(-strength_mod, -skill_mod)


first = Gladiator(1)
second = Gladiator(2)
encounter(first, second)
first.report()
second.report()
#: difference-can-be-negative: abs( => (
#: tie-carries-on: nothing changes.")\n        return => nothing changes.")
