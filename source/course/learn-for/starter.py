import random

balls = int(input("Balls? "))

# Write your loop under this note.
