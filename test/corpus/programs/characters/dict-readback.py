import random
players = {}
for p in range(2):
    name = input("Name of player " + str(p+1) + "? ").title()
    while name in players:
        name = input("Taken, pick a diffrent one ").title()
    players[name] = {}
    for stat in ["strength", "skill"]:
        roll1 = random.choice(range(1, 13))
        roll2 = random.choice(range(1, 5))
        players[name][stat] = 10 + (roll1 // roll2)

def savegame():
    f = open("game data.txt", "w")
    for n in players:
        f.write(n + " " + str(players[n]) + "\n")
    f.close()

savegame()
try:
    print("The file now says:")
    print(open("game data.txt").read())
except IOError:
    print("no file")
#: save-never-called: \nsavegame()\ntry => \ntry
#: remainder: roll1 // roll2 => roll1 % roll2
#: leftover-name: str(players[n]) => str(players[name])
