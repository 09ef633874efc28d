# Task one
# I used a dictionary so that it is easy to add more dice later
import random

dice = {"4": list(range(1, 5)),
        "6": list(range(1, 7)),
        "12": list(range(1, 13))}

while True:
    pick = input("Type 4, 6 or 12 to throw that die, or type quit > ").strip()
    if pick.lower() == "quit":
        break
    if pick in dice:
        faces = dice[pick]
        random.shuffle(faces)  # mixes up the faces
        print("D{} thrown. Result = {}".format(pick, faces[0]))
    else:
        print("Die not recognised")
#: twelve-never-comes-up: range(1, 13) => range(1, 12)
#: seeded-every-throw:         faces = dice[pick] =>         random.seed(1)\n        faces = sorted(dice[pick])
