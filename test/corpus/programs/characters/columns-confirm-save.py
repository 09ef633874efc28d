import random, time

names = []
strengths = []
skills = []
for x in range(2):
    n = input("Please enter a name (letters only): ")
    while not n.replace(" ", "").isalpha():
        n = input("Letters only! Try again: ")
    names.append(n.title())
print("Generating strength...")
time.sleep(1)
for x in range(2):
    strengths.append(10 + random.randrange(1, 13) // random.randrange(1, 5))
print("Generating skill...")
time.sleep(1)
for x in range(2):
    skills.append(10 + random.randrange(1, 13) // random.randrange(1, 5))

sheet = "\t\t" + names[0] + "\t" + names[1] + "\n"
sheet += "Strength\t%d\t%d\n" % (strengths[0], strengths[1])
sheet += "Skill\t\t%d\t%d\n" % (skills[0], skills[1])
print(sheet)
if input("Save to file? (y/n) ").lower() in ("y", "yes"):
    doc = open("results.txt", "w")
    doc.write(sheet)
    doc.close()
    print("Done")
#: ranges-one-short: skills.append(10 + random.randrange(1, 13) // random.randrange(1, 5)) => skills.append(10 + random.randrange(1, 12) // random.randrange(1, 4)) && strengths.append(10 + random.randrange(1, 13) // random.randrange(1, 5)) => strengths.append(10 + random.randrange(1, 12) // random.randrange(1, 4))
#: lower-not-called: if input("Save to file? (y/n) ").lower() in ("y", "yes"): => if input("Save to file? (y/n) ").lower in ("y", "yes"):
#: multiplies: skills.append(10 + random.randrange(1, 13) // random.randrange(1, 5)) => skills.append(10 + random.randrange(1, 13) * random.randrange(1, 5)) && strengths.append(10 + random.randrange(1, 13) // random.randrange(1, 5)) => strengths.append(10 + random.randrange(1, 13) * random.randrange(1, 5))
