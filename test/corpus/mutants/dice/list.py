import random

playing = True
while playing:
    answer = ""
    while answer not in ["4", "6", "12"]:
        answer = input("4, 6 or 12 sided dice? ")
    #< answer = str(v[0])
    faces = list(range(1, int(answer) + 1))
    number = random.choice(faces)
    #> [number]
    print(answer + " sided dice thrown, score " + str(number))
    playing = input("Would you like another go? (yes/no) ") == "yes"
