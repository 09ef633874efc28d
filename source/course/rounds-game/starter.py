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


# Write the game under this note.
