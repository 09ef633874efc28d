import random

runs = 0
out = False

# Write your loop under this note.
