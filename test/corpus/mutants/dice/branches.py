import random

while True:
    sides = int(input("Pick a dice (4, 6 or 12), or 0 to stop: "))
    if sides == 0:
        break
    if sides not in [4, 6, 12]:
        print("Try again")
        continue
    #< sides = v[0]
    if sides == 4:
        roll = random.randint(1, 4)
    elif sides == 6:
        roll = random.randint(1, 6)
    else:
        roll = random.randint(1, 12)
    #> [roll]
    print("You threw the", sides, "sided dice and got", roll)
