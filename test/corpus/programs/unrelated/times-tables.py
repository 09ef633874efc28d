#= other
import random
score = 0
for question in range(10):
    a = random.randint(1, 12)
    b = random.randint(4, 12)
    if input(f"What is {a} x {b}? ") == str(a * b):
        score += 1
print("You got", score, "/ 10")
with open("scores.txt", "a") as file:
    file.write(str(score))
