import json
from random import randint


class Fighter:
    """Holds the name and attributes of one character"""

    def __init__(self, name):
        self.name = name
        self.strength = 10
        self.skill = 10

    def bonus(self):
        return randint(1, 12) // randint(1, 4)

    def generate(self):
        self.strength += self.bonus()
        self.skill += self.bonus()


def ask_name(which):
    name = ""
    while name == "":
        name = input("Please name the " + which + " fighter: ").strip()
    return name


fighters = [Fighter(ask_name("first")), Fighter(ask_name("second"))]
for fighter in fighters:
    fighter.generate()
    print("{0.name} - strength {0.strength}, skill {0.skill}".format(fighter))

with open("fighters.json", "w") as out:
    json.dump([vars(fighter) for fighter in fighters], out, indent=2)
print("Save complete.")
#: plus-equals-backwards: self.skill += => self.skill =+
#: method-never-called: fighter.generate() => fighter.generate
