import random

rows = []
for player in range(1, 3):
    row = [input("Player " + str(player) + ", type your character's name: ")]
    for label in ["strength", "skill"]:
        #< label = "skill"
        first = random.randint(1, 12)
        second = random.randint(1, 4)
        print("The dice show", first, "and", second)
        bonus = first // second
        total = bonus + 10
        #> [total]
        print(row[0] + "'s", label, "is", total)
        row.append(str(total))
    rows.append(" ".join(row))
saved = open("players.txt", "a")
saved.write("\n".join(rows))
saved.close()
