import json
from random import randint
def stat():
    return 10 + randint(1, 12) // randint(1, 4)
party = []
while len(party) < 2:
    c = {}
    c["name"] = input("Character name? ")
    c["strength"] = stat()
    c["skill"] = stat()
    party.append(c)
    print(c)
with open("party.json", "w") as fp:
    json.dump(party, fp, indent=2)
#: dumps-last: dump(party => dump(c
#: copies-strength: c["skill"] = stat() => c["skill"] = c["strength"]
#: no-base: 10 + randint => randint
#: d6-for-d4: randint(1, 4) => randint(1, 6)
