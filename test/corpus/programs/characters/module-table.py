#+ character.py
import random

def die(sides):
    return random.randint(1, sides)

class Character:
    def __init__(self, name):
        self.name = name
        self.strength = self.generate()
        self.skill = self.generate()

    def generate(self):
        return 10 + die(12) // die(4)
#+ main.py
from character import Character

def save(people):
    with open("attributes.dat", "w") as f:
        f.write("{:<16}{:>10}{:>8}\n".format("NAME", "STRENGTH", "SKILL"))
        for p in people:
            f.write("{:<16}{:>10}{:>8}\n".format(p.name, p.strength, p.skill))

people = [Character(input("Name of character %d: " % n)) for n in (1, 2)]
for p in people:
    print("%s  STR %d  SKL %d" % (p.name, p.strength, p.skill))
save(people)
#: no-file: save(people)\n => 
#: brackets-wrong: return 10 + die(12) // die(4) => return (10 + die(12)) // die(4)
#: names-not-stored: f.write("{:<16}{:>10}{:>8}\\n".format(p.name, p.strength, p.skill)) => f.write("{:<16}{:>10}{:>8}\\n".format("name", p.strength, p.skill))
