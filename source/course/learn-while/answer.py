import random

die = random.randint(1, 6)
print("You threw", die)

while die != 5:
    die = random.randint(1, 6)
    print("You threw", die)
print("You are out")
