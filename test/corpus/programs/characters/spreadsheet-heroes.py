# Task 2
# makes two characters and saves them so they open in Excel
import csv
import random

BASE = 10

def roll(sides):
    return random.randint(1, sides)

def make_attribute():
    return BASE + roll(12) // roll(4)

rows = []
for number in range(1, 3):
    name = ""
    while name == "":
        name = input(f"Name for hero {number}: ").strip()
    strength = make_attribute()
    skill = make_attribute()
    print(f"{name} - Strength: {strength}, Skill: {skill}")
    rows.append([name, strength, skill])

with open("heroes.csv", "w", newline="") as f:
    writer = csv.writer(f)
    writer.writerow(["Name", "Strength", "Skill"])
    writer.writerows(rows)

print("Saved to heroes.csv")
#: division-upside-down: roll(12) // roll(4) => roll(4) // roll(12)
#: append-outside-loop: {skill}")\n    rows.append( => {skill}")\nrows.append(
