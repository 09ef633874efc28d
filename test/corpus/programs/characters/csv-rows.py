import csv
import random
rows = [["Name", "Strength", "Skill"]]
count = 0
while count < 2:
    name = input("Please enter a name: ")
    while name == "":
        name = input("You have to type somthing: ")
    d12 = random.randint(1, 12)
    d4 = random.randint(1, 4)
    strength = 10 + d12 // d4
    d12 = random.randint(1, 12) #again for skill
    d4 = random.randint(1, 4)
    skill = 10 + d12 // d4
    rows.append([name, strength, skill])
    count = count + 1
try:
    with open("characters.csv", "w", newline="") as f:
        csv.writer(f).writerows(rows)
    print("Saved, open it in Excel")
except:
    print("Close Excel first!!")
#: no-fresh-throws: d12 = random.randint(1, 12) #again for skill\n    d4 = random.randint(1, 4)\n    skill => skill
#: read-mode-hidden: "w", newline => "r", newline
#: count-from-one: count = 0 => count = 1
