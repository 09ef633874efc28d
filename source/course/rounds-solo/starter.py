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
    # Deal with a double here.
    score = max(score, 0)
    print("Score:", score)
    return score


# Play five turns under this note.
