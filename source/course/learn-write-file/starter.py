import random

name = input("Batter? ")
die = random.randint(1, 6)

# Write score.txt under this note.
