#= other
import random
secret = random.randint(1, 10)
for attempt in range(4):
    if int(input("Guess my number: ")) == secret:
        print("You win")
        break
else:
    print("You lose")
