import random

score = int(input("Score so far? "))

# Play one turn under this note.
