import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
a = b = None
while a == b:
    a, b = (roll(), roll()), (roll(), roll())
open("c.txt", "w").write(f"{input('Name: ')} {a}\n{input('Name: ')} {b}")
