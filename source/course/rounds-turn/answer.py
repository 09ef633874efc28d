import random

score = int(input("Score so far? "))

first = random.randint(1, 6)
second = random.randint(1, 6)
print("Dice:", first, second)
score += first + second
if (first + second) % 2 == 0:
    score += 10
else:
    score -= 5
score = max(score, 0)
print("Score:", score)
