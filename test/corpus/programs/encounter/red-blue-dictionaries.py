import random

def setup(colour):
    print("--", colour, "corner --")
    p = {"name": colour}
    p["strength"] = int(input("Strength: "))
    p["skill"] = int(input("Skill: "))
    return p

def modifier(x, y):
    diff = x - y
    if diff < 0:
        diff = diff * -1
    return diff // 5

def update(winner, loser):
    m1 = modifier(winner["strength"], loser["strength"])
    m2 = modifier(winner["skill"], loser["skill"])
    winner["strength"] += m1
    winner["skill"] += m2
    loser["strength"] -= m1
    loser["skill"] -= m2
    print(winner["name"], "won the round")

red = setup("Red")
blue = setup("Blue")
redroll = random.randrange(6) + 1
blueroll = random.randrange(6) + 1
print("Red rolled {} - Blue rolled {}".format(redroll, blueroll))
if redroll > blueroll:
    update(red, blue)
elif blueroll > redroll:
    update(blue, red)
else:
    print("Draw, no changes")

for p in [red, blue]:
    if p["skill"] < 0:
        p["skill"] = 0
    print("{}: strength = {}, skill = {}".format(p["name"], p["strength"], p["skill"]))
    if p["strength"] <= 0:
        print(p["name"], "is DEAD")
    else:
        print(p["name"], "is still alive")
#: red-always-gains: update(blue, red) => update(red, blue)
#: modifier-worked-out-again: loser["strength"] -= m1 => loser["strength"] -= modifier(winner["strength"], loser["strength"])
