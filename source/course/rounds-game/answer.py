import random


def take_turn(score):
    first = random.randint(1, 6)
    second = random.randint(1, 6)
    print("Dice:", first, second)
    score += first + second
    if (first + second) % 2 == 0:
        score += 10
    else:
        score -= 5
    if first == second:
        extra = random.randint(1, 6)
        print("Extra die:", extra)
        score += extra
    score = max(score, 0)
    print("Score:", score)
    return score


name1 = input("First player? ")
name2 = input("Second player? ")
score1 = 0
score2 = 0
for turn in range(5):
    print(name1)
    score1 = take_turn(score1)
    print(name2)
    score2 = take_turn(score2)
if score1 > score2:
    print(name1, "wins")
elif score2 > score1:
    print(name2, "wins")
else:
    print("It is a draw")
