# Plays one round of an encounter between two characters.
import random

print("Encounter")

# Write your program here. Start by asking for each character's strength and skill.
