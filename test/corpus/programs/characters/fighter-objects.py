import random


class Fighter:
    """Holds the details about one character"""

    def __init__(self, name):
        self.name = name
        self.strength = 10 + self.bonus()
        self.skill = 10 + self.bonus()

    def bonus(self):
        twelve = random.randint(1, 12)
        four = random.randint(1, 4)
        return int(twelve / four)

    def __str__(self):
        return "{0} | Strength = {1} | Skill = {2}".format(self.name, self.strength, self.skill)


def ask_name(prompt):
    name = input(prompt)
    while len(name.strip()) == 0:
        print("The name can't be blank.")
        name = input(prompt)
    return name


red = Fighter(ask_name("First fighter's name: "))
blue = Fighter(ask_name("Second fighter's name: "))

with open("fighters.txt", "w") as out:
    for fighter in (red, blue):
        print(fighter)
        print(fighter, file=out)

print("Both fighters have been stored.")
#: rounds-to-nearest: int(twelve / four) => round(twelve / four)
#: skill-copied-from-strength: self.skill = 10 + self.bonus() => self.skill = self.strength
