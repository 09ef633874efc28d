#+ create.py
import random
import storage

class Player:
    strength = 10
    skill = 10

    def roll(self):
        twelve = random.choice(range(1, 13))
        four = random.choice(range(1, 5))
        return twelve // four

input("Character creator - press enter to begin")
p1 = Player()
p2 = Player()
p1.name = input("Player 1 name:")
p2.name = input("Player 2 name:")
for p in p1, p2:
    p.strength += p.roll()
    p.skill += p.roll()
    print(p.name, "- Strength", p.strength, "- Skill", p.skill)
storage.store(p1, p2)
#+ storage.py
def store(*players):
    with open("players.txt", "w") as f:
        for p in players:
            f.write(p.name + "\n" + str(p.strength) + "\n" + str(p.skill) + "\n")
    print("stored in players.txt")
#: upside-down: return twelve // four => return four // twelve
#: same-object: p2 = Player() => p2 = p1
#: equals-plus: p.strength += p.roll()\n    p.skill += p.roll() => p.strength =+ p.roll()\n    p.skill =+ p.roll()
