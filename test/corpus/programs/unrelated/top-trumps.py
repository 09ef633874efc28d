#= other
import random
mine = {"strength": random.randint(1, 100), "skill": random.randint(1, 100)}
theirs = {"strength": random.randint(1, 100), "skill": random.randint(1, 100)}
print("Your card:", mine)
choice = input("strength or skill? ")
if mine.get(choice, 0) > theirs.get(choice, 0):
    print("You win")
else:
    print("You lose")
