import random

def table(title):
    print()
    print(title)
    print("%-12s %10s %10s" % ("Name", "Strength", "Skill"))
    for i in (0, 1):
        print("%-12s %10s %10s" % (name[i], strength[i], skill[i]))
    print()

name = []
strength = []
skill = []
for i in (1, 2):
    name.append(input("Character %d name: " % i))
    strength.append(int(input("Character %d strength: " % i)))
    skill.append(int(input("Character %d skill: " % i)))

table("BEFORE")
strength_mod = abs(strength[0] - strength[1]) // 5
skill_mod = abs(skill[0] - skill[1]) // 5
rolls = [random.randint(1, 6) for i in range(2)]
for i in (0, 1):
    print(name[i], "rolled", rolls[i])

if rolls[0] != rolls[1]:
    w = rolls.index(max(rolls))
    l = 1 - w   # the other one
    strength[w] += strength_mod
    skill[w] += skill_mod
    strength[l] -= strength_mod
    skill[l] -= skill_mod
else:
    print("Same score so no change")

skill = [max(s, 0) for s in skill]
table("AFTER")
for i in (0, 1):
    if strength[i] <= 0:
        print("GAME OVER -", name[i], "died")
#: dies-only-on-exactly-zero: strength[i] <= 0 => strength[i] == 0
#: modifier-keeps-decimals: // 5 => / 5
