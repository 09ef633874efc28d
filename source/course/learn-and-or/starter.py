import random

first = random.randint(1, 6)
second = random.randint(1, 6)
print("Dice:", first, second)

# Write your tests under this note.
