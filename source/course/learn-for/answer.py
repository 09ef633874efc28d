import random

balls = int(input("Balls? "))

for ball in range(1, balls + 1):
    die = random.randint(1, 6)
    print("Ball", ball, "scores", die)
