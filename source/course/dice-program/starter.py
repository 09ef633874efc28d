# Throws a die with 4, 6 or 12 sides, as often as the user likes.
import random

print("Dice roller")

# Write your program here. Start by asking which die to throw.
