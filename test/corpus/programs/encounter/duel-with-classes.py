"""Task 3 - determining the outcome of an encounter."""
import random


def read_int(prompt):
    while True:
        try:
            return int(input(prompt))
        except ValueError:
            print("That is not a whole number, try again.")


class Character:
    def __init__(self, label):
        self.label = label
        self.strength = read_int(f"Enter the strength of {label}: ")
        self.skill = read_int(f"Enter the skill of {label}: ")

    def throw(self):
        score = random.randint(1, 6)
        print(f"{self.label} rolls {score}")
        return score

    def change(self, strength, skill):
        self.strength += strength
        self.skill += skill

    def report(self):
        self.skill = max(0, self.skill)
        print(f"{self.label}: strength {self.strength}, skill {self.skill}")
        if self.strength <= 0:
            print(f"{self.label} has died.")


def encounter(a, b):
    strength_mod = abs(a.strength - b.strength) // 5
    skill_mod = abs(a.skill - b.skill) // 5
    print(f"Strength modifier: {strength_mod}\nSkill modifier: {skill_mod}")
    score_a, score_b = a.throw(), b.throw()
    if score_a == score_b:
        print("The scores are tied, so no changes are made.")
        return
    winner, loser = (a, b) if score_a > score_b else (b, a)
    print(f"{winner.label} wins the encounter.")
    winner.change(strength_mod, skill_mod)
    loser.change(-strength_mod, -skill_mod)


if __name__ == "__main__":
    one = Character("Character 1")
    two = Character("Character 2")
    encounter(one, two)
    one.report()
    two.report()
#: loser-gains-skill: -strength_mod, -skill_mod => -strength_mod, skill_mod
#: tie-falls-through: are made.")\n        return => are made.")
