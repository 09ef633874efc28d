#+ battle.py
import math
from die import throw

def setup(n):
    name = input("Character " + n + " name: ")
    strength = int(input("Character " + n + " strength: "))
    skill = int(input("Character " + n + " skill: "))
    return {"Name": name, "Strength": strength, "Skill": skill}

def attack(x, y):
    strengthModifier = math.floor(math.fabs(x["Strength"] - y["Strength"]) / 5)
    skillModifier = math.floor(math.fabs(x["Skill"] - y["Skill"]) / 5)
    xs = throw()
    ys = throw()
    print(x["Name"], "scored", xs, "and", y["Name"], "scored", ys)
    if xs == ys:
        print("No changes")
        return
    if ys > xs:
        x, y = y, x
    x["Strength"] += strengthModifier
    x["Skill"] += skillModifier
    y["Strength"] -= strengthModifier
    y["Skill"] -= skillModifier
    y["Skill"] = max(y["Skill"], 0)

def display(c):
    print(c["Name"], " Str:", c["Strength"], " Skill:", c["Skill"])
    if c["Strength"] < 1:
        print(c["Name"], "has fallen in battle and is out of the game")
#+ die.py
import random

def throw():
    return random.randint(1, 6)
#+ main.py
import battle

key = ""
while key != "x":
    c1 = battle.setup("one")
    c2 = battle.setup("two")
    battle.attack(c1, c2)
    print("Results")
    battle.display(c1)
    battle.display(c2)
    key = input("Press x to exit or enter for a new battle ")
#: tie-carries-on: es")\n        return\n    i => es")\n    i
#: twelve-sided-die: return random.randint(1, 6) => return random.randint(1, 12)
#: loser-skill-uses-strength-mod: y["Skill"] -= skillModifier => y["Skill"] -= strengthModifier
