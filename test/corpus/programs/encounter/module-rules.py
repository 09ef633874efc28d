#+ rules.py
import random

def d6():
    return int(random.random() * 6) + 1

def modifier(pair):
    return (max(pair) - min(pair)) // 5

def status(strength):
    if strength > 0:
        return "alive"
    return "dead"
#+ task3.py
import rules

strength = []
skill = []
for i in range(2):
    print("Details for character", i + 1)
    strength.append(int(input("Strength: ")))
    skill.append(int(input("Skill: ")))
strength_mod = rules.modifier(strength)
skill_mod = rules.modifier(skill)
throws = [rules.d6(), rules.d6()]
print("The dice show", throws[0], "and", throws[1])
if throws[0] != throws[1]:
    w = throws.index(max(throws))
    l = 1 - w
    strength[w] += strength_mod
    skill[w] += skill_mod
    strength[l] -= strength_mod
    skill[l] -= skill_mod
    if skill[l] < 0:
        skill[l] = 0
for i in range(2):
    print("Character", i + 1)
    print(" Strength =", strength[i])
    print(" Skill =", skill[i])
    print(" Status =", rules.status(strength[i]))
#: round-nearest: return (max(pair) - min(pair)) // 5 => return round((max(pair) - min(pair)) / 5)
#: nobody-dies: if strength > 0:\n        return "alive"\n    return "dead" => return "alive"
#: loser-keeps-skill: _mod\n    skill[l] -= skill_mod\n    i => _mod\n    i
