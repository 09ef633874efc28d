import csv
from random import randrange

BASE = 10

def bonus():
    four = randrange(4) + 1
    twelve = randrange(12) + 1
    return int(twelve / four)

party = []
while len(party) < 2:
    name = input("Name: ").strip()
    if name == "":
        print("The name can't be blank.")
        continue
    hero = {"name": name}
    hero["skill"] = BASE + bonus()
    hero["strength"] = BASE + bonus()
    party.append(hero)

with open("party.csv", "w", newline="") as out:
    writer = csv.DictWriter(out, ["name", "skill", "strength"])
    writer.writeheader()
    writer.writerows(party)
print("Both characters were written to party.csv")
#: round-nearest: return int(twelve / four) => return round(twelve / four)
#: one-roll-reused: hero["strength"] = BASE + bonus() => hero["strength"] = hero["skill"]
#: only-last-stored: writer.writerows(party) => writer.writerow(hero)
