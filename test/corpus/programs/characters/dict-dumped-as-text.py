from random import *

char1 = {"name": "", "strength": 10, "skill": 10}
char2 = {"name": "", "strength": 10, "skill": 10}

char1["name"] = input("Who is your 1st character?\n")
char2["name"] = input("Who is your 2nd character?\n")

for c in (char1, char2):
    for stat in ("strength", "skill"):
        top = randint(1, 12)
        bottom = randint(1, 4)
        c[stat] = c[stat] + top // bottom
    print(c)

save = open("chars.txt", "w")
save.write(str(char1))
save.write("\n")
save.write(str(char2))
save.close()
print("done")
#: both-the-same-dictionary: char2 = {"name": "", "strength": 10, "skill": 10} => char2 = char1
#: ten-divided-as-well: c[stat] + top // bottom => (c[stat] + top) // bottom
