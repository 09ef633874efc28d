# Makes two characters, and stores them in a file.
import random

print("Character maker")

# Write your program here. Start by asking for a character's name.
