import random

die = random.randint(1, 6)
print("You threw", die)

# Write your if and else under this note.
