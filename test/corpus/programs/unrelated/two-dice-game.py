#= other
import random
names = [input("Player 1, your name? "), input("Player 2, your name? ")]
scores = [0, 0]
for turn in range(5):
    for player in range(2):
        total = random.randint(1, 6) + random.randint(1, 6)
        scores[player] += total + (10 if total % 2 == 0 else -5)
        print(names[player], "rolled", total, "and has", scores[player])
winner = names[scores.index(max(scores))]
print(winner, "wins")
with open("winners.txt", "a") as file:
    file.write(winner + "\n")
