import random
def modifier(one, other):
    gap = abs(one - other)
    return gap // 5
def change(fighter, strength, skill):
    fighter["strength"] += strength
    fighter["skill"] = max(0, fighter["skill"] + skill)
fighters = []
for n in "12":
    fighters.append({"name": "Fighter " + n, "strength": int(input("Strength " + n + ": ")), "skill": int(input("Skill " + n + ": "))})
a, b = fighters
sm = modifier(a["strength"], b["strength"])
km = modifier(a["skill"], b["skill"])
x = random.randint(1, 6)
y = random.randint(1, 6)
if x != y:
    winner, loser = (a, b) if x > y else (b, a)
    change(winner, sm, km)
    change(loser, -sm, -km)
for each in fighters:
    print(each["name"], "has strength", each["strength"], "and skill", each["skill"])
    if each["strength"] <= 0:
        print(each["name"], "dies")
#: signed: abs(one - other) => one - other
#: copied: km = modifier(a["skill"], b["skill"]) => km = sm
#: wrong-pair: km = modifier(a["skill"], b["skill"]) => km = modifier(a["strength"], b["strength"])
#: mixed-pair: modifier(a["skill"], b["skill"]) => modifier(a["skill"], b["strength"])
#: unrounded: gap // 5 => gap / 5
#: wrong-argument: winner, sm, km => winner, sm, sm
#: no-minus: -sm, -km => -sm, km
#: wrong-parameter: ["skill"] + skill => ["skill"] + strength
