import random
def dice(n):
    return random.randint(1, n)
names = [input("Player one name >> "), input("Player two name >> ")]
strengths = []
skills = []
for i in range(0, 2):
    input("Press enter to roll for " + names[i])
    strengths.append(10 + dice(12) // dice(4))
    skills.append(10 + dice(12) // dice(4))
    print("Strength", strengths[i], "Skill", skills[i])
save = open("players.txt", "w")
for j in range(0, 2):
    save.write("{} - strength {}, skill {}\n".format(names[j], strengths[j], skills[j]))
save.close()
#: wrong-index: skills[j] => skills[i]
#: from-zero: randint(1, n) => randint(0, n)
#: swapped-dice: skills.append(10 + dice(12) // dice(4)) => skills.append(10 + dice(4) // dice(12))
#: skips-first: j in range(0, 2) => j in range(1, 2)
