#= other
import random
square = 0
while square < 30:
    input("Press Enter to roll the dice")
    roll = random.randint(1, 6)
    square += roll
    print("You rolled", roll, "and are on square", square)
print("You win!")
