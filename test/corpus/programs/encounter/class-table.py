import random


def ask_number(prompt):
    while True:
        try:
            value = int(input(prompt))
        except ValueError:
            print("Whole numbers only please.")
            continue
        if 0 <= value <= 100:
            return value
        print("It must be between 0 and 100.")


class Fighter:
    def __init__(self, name):
        self.name = name
        self.strength = ask_number(f"{name}'s strength: ")
        self.skill = ask_number(f"{name}'s skill: ")

    def change(self, strength, skill):
        self.strength += strength
        self.skill = max(0, self.skill + skill)


def table(title, fighters):
    print("\n" + title)
    print(f"{'Name':<12} | Strength | Skill")
    for f in fighters:
        print(f"{f.name:<12} | {f.strength:>8} | {f.skill:>5}")


def main():
    names = input("First fighter's name: "), input("Second fighter's name: ")
    one, two = [Fighter(n) for n in names]
    table("Before the encounter", (one, two))
    st = abs(one.strength - two.strength) // 5
    sk = abs(one.skill - two.skill) // 5
    r1, r2 = random.randrange(1, 7), random.randrange(1, 7)
    print(f"\nThrows: {r1} against {r2}")
    if r1 != r2:
        winner, loser = (one, two) if r1 > r2 else (two, one)
        winner.change(st, sk)
        loser.change(-st, -sk)
    table("After the encounter", (one, two))
    for f in (one, two):
        if f.strength <= 0:
            print(f"{f.name} has been slain!")


if __name__ == "__main__":
    main()
#: no-skill-floor: self.skill = max(0, self.skill + skill) => self.skill = self.skill + skill
#: winner-gains-nothing: wo, one)\n        winner.change(st, sk)\n        l => wo, one)\n        l
#: negative-modifier: st = abs(one.strength - two.strength) // 5\n    sk = abs(one.skill - two.skill) // 5 => st = (one.strength - two.strength) // 5\n    sk = (one.skill - two.skill) // 5
