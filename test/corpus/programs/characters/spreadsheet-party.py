import csv
import random

BASE = 10

def attribute():
    d12 = random.randint(1, 12)
    d4 = random.randint(1, 4)
    return BASE + d12 // d4

party = []
for n in range(1, 3):
    name = input(f"Name of character {n}: ")
    party.append([name, attribute(), attribute()])

with open("party.csv", "w", newline="") as f:
    writer = csv.writer(f)
    writer.writerow(["Name", "Strength", "Skill"])
    for row in party:
        writer.writerow(row)

print("Characters saved to party.csv")
#: division-upside-down: d12 // d4 => d4 // d12
#: append-outside-loop:     party.append( => party.append(
