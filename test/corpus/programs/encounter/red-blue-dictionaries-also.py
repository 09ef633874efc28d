from random import randint

red = {"name": "Red"}
blue = {"name": "Blue"}

for p in (red, blue):
    print("--", p["name"], "warrior --")
    p["strength"] = int(input("Strength: "))
    p["skill"] = int(input("Skill: "))

mods = {}
for stat in ("strength", "skill"):
    mods[stat] = (max(red[stat], blue[stat]) - min(red[stat], blue[stat])) // 5

def fight(winner, loser):
    print(winner["name"], "beats", loser["name"])
    for stat in mods:
        winner[stat] += mods[stat]
        loser[stat] -= mods[stat]

for p in (red, blue):
    p["roll"] = randint(1, 6)
    print(p["name"], "rolled a", p["roll"])

if red["roll"] > blue["roll"]:
    fight(red, blue)
elif red["roll"] < blue["roll"]:
    fight(blue, red)
else:
    print("Draw!")

print("\nRESULTS")
for p in (red, blue):
    if p["skill"] < 0:
        p["skill"] = 0
    print(p["name"], "- Strength:", p["strength"], "Skill:", p["skill"])
    if p["strength"] < 1:
        print(p["name"], "dies. RIP")
#: red-always-gains: fight(blue, red) => fight(red, blue)
#: dies-only-on-exact-zero: p["strength"] < 1 => p["strength"] == 0
