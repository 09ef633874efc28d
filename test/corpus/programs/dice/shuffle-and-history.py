# dice program version 3 (final)
import random

history = []   # keeps all the scores
play = "Y"

while play == "Y":
    sides = input("Enter the number of sides (4, 6, 12): ")
    if not sides.isdigit():
        print("Numbers only please")
    elif int(sides) != 4 and int(sides) != 6 and int(sides) != 12:
        print("There is no dice like that in the game")
    else:
        faces = list(range(1, int(sides) + 1))
        random.shuffle(faces)    # mixes them up
        score = faces[0]
        history.append(score)
        print("Dice: " + sides + " sided   Score: " + str(score))
        play = input("Continue? (Y/N): ").upper()

print("Game over. Your scores were", history)
#: shuffle-not-called: random.shuffle(faces) => random.shuffle
#: lower-never-matches: .upper() => .lower()
