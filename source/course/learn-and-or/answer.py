import random

first = random.randint(1, 6)
second = random.randint(1, 6)
print("Dice:", first, second)

if first == 6 and second == 6:
    print("Jackpot")
elif first == 6 or second == 6:
    print("You get a prize")
else:
    print("Unlucky")
