import random, time, os, math, sys

print("~~~ WELCOME TO THE ARENA ~~~")
if input("Are you ready to battle? (Y/N) ").upper() not in ("Y", "YES"):
    sys.exit()
heroes = []
for i in ["red", "blue"]:
    h = {}
    h["name"] = input("Who is fighting in the " + i + " corner? ")
    h["skill"] = int(input("How much skill do they have? "))
    h["strength"] = int(input("How much strength do they have? "))
    heroes.append(h)
os.system("cls")
red, blue = heroes
mods = {}
for stat in ["skill", "strength"]:
    gap = max(red[stat], blue[stat]) - min(red[stat], blue[stat])
    mods[stat] = math.floor(gap / 5)
for h in heroes:
    input(h["name"] + ", hit enter to throw the dice")
    time.sleep(1)
    h["roll"] = random.choice([1, 2, 3, 4, 5, 6])
    print("It's a", h["roll"])
if red["roll"] == blue["roll"]:
    print("Their swords clash and nobody is hurt.")
else:
    best, worst = sorted(heroes, key=lambda h: h["roll"], reverse=True)
    print(best["name"], "lands a mighty blow!")
    for stat in mods:
        best[stat] += mods[stat]
        worst[stat] -= mods[stat]
for h in heroes:
    if h["skill"] < 0:
        h["skill"] = 0
    print(h["name"], "is left with", h["skill"], "skill and", h["strength"], "strength.")
    if h["strength"] <= 0:
        print("R.I.P.", h["name"])
input("Press enter to leave the arena")
#: rounds-up: mods[stat] = math.floor(gap / 5) => mods[stat] = math.ceil(gap / 5)
#: lower-throw-wins: best, worst = sorted(heroes, key=lambda h: h["roll"], reverse=True) => best, worst = sorted(heroes, key=lambda h: h["roll"])
#: death-on-skill: if h["strength"] <= 0: => if h["skill"] <= 0:
