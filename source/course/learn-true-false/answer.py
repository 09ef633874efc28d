import random

runs = 0
out = False

while not out:
    die = random.randint(1, 6)
    print("You threw", die)
    if die == 5:
        out = True
    else:
        runs += die
print("Runs:", runs)
