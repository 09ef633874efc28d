import random

runs = [1, 2, 0, 4, 0, 6]

face = random.randint(1, 6)
print("Face:", face)
print("Runs:", runs[face - 1])
