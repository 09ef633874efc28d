import random

for ball in range(6):
    runs = random.randint(1, 6)
    print("Runs:", runs)
