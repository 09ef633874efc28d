import os
from random import randrange

def number(what):
    ok = False
    while not ok:
        v = input("Type in the " + what + " (1-60): ")
        if v.isdigit() and 1 <= int(v) <= 60:
            ok = True
        else:
            print("Out of range")
    return int(v)

while input("Start the encounter? yes/no: ").lower() not in ("yes", "y"):
    print("OK, I will wait")
stats = {}
for p in (1, 2):
    print("PLAYER", p)
    stats[p] = {"str": number("strength"), "skl": number("skill"), "name": input("Type in the name: ")}
mod = {k: abs(stats[1][k] - stats[2][k]) // 5 for k in ("str", "skl")}
die = {1: randrange(6) + 1, 2: randrange(6) + 1}
for me, other in ((1, 2), (2, 1)):
    for k in mod:
        if die[me] > die[other]:
            stats[me][k] += mod[k]
        elif die[me] < die[other]:
            stats[me][k] -= mod[k]
    if stats[me]["skl"] < 0:
        stats[me]["skl"] = 0
os.system("cls")
row = "{:<10}{:>14}{:>14}\n"
out = row.format("", stats[1]["name"], stats[2]["name"])
out += row.format("Dice", die[1], die[2])
out += row.format("Strength", stats[1]["str"], stats[2]["str"])
out += row.format("Skill", stats[1]["skl"], stats[2]["skl"])
for p in stats:
    if stats[p]["str"] <= 0:
        out += "Dead: " + stats[p]["name"] + "\n"
print(out)
with open("battle log.txt", "a") as f:
    f.write(out)
#: tie-both-lose: elif die[me] < die[other]: => else:
#: skill-made-positive: stats[me]["skl"] = 0 => stats[me]["skl"] = abs(stats[me]["skl"])
#: only-first-can-die: for p in stats: => for p in range(1, 2):
