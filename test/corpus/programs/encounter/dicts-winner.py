import random
import math
char1 = {}
char2 = {}
for ch in (char1, char2):
    ch["name"] = input("What is the characters name? ")
    ch["strength"] = int(input("What is there strength? "))
    ch["skill"] = int(input("What is there skill? "))
strengthMod = math.floor(abs(char1["strength"] - char2["strength"]) / 5)
skillMod = math.floor(abs(char1["skill"] - char2["skill"]) / 5)
print("The strength modifier is", strengthMod)
print("The skill modifier is", skillMod)
for ch in (char1, char2):
    input(ch["name"] + " press enter to roll")
    ch["roll"] = random.randint(1, 6)
    print("You rolled a", ch["roll"])
def update(winner, looser):
    print(winner["name"], "won!")
    winner["strength"] += strengthMod
    winner["skill"] += skillMod
    looser["strength"] -= strengthMod
    looser["skill"] -= skillMod
    if looser["skill"] < 0:
        looser["skill"] = 0
if char1["roll"] > char2["roll"]:
    update(char1, char2)
elif char2["roll"] > char1["roll"]:
    update(char2, char1)
else:
    print("Same number so no changes")
for ch in (char1, char2):
    print(ch["name"], "- Strength:", ch["strength"], "Skill:", ch["skill"])
    if ch["strength"] <= 0:
        print(ch["name"], "is DEAD")
input("Press enter to exit")
#: first-always-wins: update(char2, char1) => update(char1, char2)
#: dies-of-skill: if ch["strength"] <= 0 => if ch["skill"] <= 0
#: equals-minus: -= => =-
