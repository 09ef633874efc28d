import random

die = random.randint(1, 6)
print("You threw", die)

if die == 5:
    print("You are out")
else:
    print("You are safe")
