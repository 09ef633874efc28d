import math
import random

name1 = input("Who is the first fighter? ")
name2 = input("Who is the second fighter? ")
strength1 = int(input("Strength of " + name1 + ": "))
strength2 = int(input("Strength of " + name2 + ": "))
skill1 = int(input("Skill of " + name1 + ": "))
skill2 = int(input("Skill of " + name2 + ": "))
input("Press Enter to fight")
#< strength1, skill1, strength2, skill2, name1, name2 = *v, "A", "B"
strengthgap = max(strength1, strength2) - min(strength1, strength2)
skillgap = skill1 - skill2
if skillgap < 0:
    skillgap = skill2 - skill1
strengthmod = math.floor(strengthgap / 5)
skillmod = math.floor(skillgap / 5)
dice1 = random.randint(1, 6)
dice2 = random.randint(1, 6)
print(name1, "got", dice1)
print(name2, "got", dice2)
if dice1 == dice2:
    print("Nothing happens")
elif dice1 < dice2:
    print(name2, "wins")
    strength1 = strength1 - strengthmod
    strength2 = strength2 + strengthmod
    skill1 = max(skill1 - skillmod, 0)
    skill2 = skill2 + skillmod
else:
    print(name1, "wins")
    strength1 = strength1 + strengthmod
    strength2 = strength2 - strengthmod
    skill1 = skill1 + skillmod
    skill2 = max(skill2 - skillmod, 0)
print(name1, "- Strength:", strength1, "Skill:", skill1)
print(name2, "- Strength:", strength2, "Skill:", skill2)
if strength1 <= 0:
    print(name1, "dies")
elif strength2 <= 0:
    print(name2, "dies")
#> [dice1, dice2, max(0, strength1), skill1, "A dies" in said, max(0, strength2), skill2, "B dies" in said]
