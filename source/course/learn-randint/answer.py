import random

first = random.randint(1, 6)
print("First:", first)
second = random.randint(1, 6)
print("Second:", second)
print("Total:", first + second)
