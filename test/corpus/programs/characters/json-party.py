import json
from random import randrange

party = []

for i in range(2):
    character = {"name": input("Player " + str(i + 1) + ", name your character: "),
                 "strength": 10,
                 "skill": 10}
    for stat in ("strength", "skill"):
        d12 = randrange(1, 13)
        d4 = randrange(1, 5)
        character[stat] += d12 // d4
    party.append(character)

for character in party:
    print()
    for key in character:
        print(key.title() + ":", character[key])

with open("party.json", "w") as savefile:
    json.dump(party, savefile, indent=4)
print("\nParty saved.")
#: randrange-like-randint: randrange(1, 13) => randrange(1, 12) && randrange(1, 5) => randrange(1, 4)
#: replaces-the-ten: character[stat] += => character[stat] =
