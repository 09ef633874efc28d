import random

target = int(input("Target: "))
throw = random.randint(1, 20)
print("You threw", throw)
if throw >= target:
    print("That is a hit")
else:
    print("That is a miss")
