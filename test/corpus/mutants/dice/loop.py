import random

again = "y"
while again == "y":
    sides = int(input("How many sides, 4, 6 or 12? "))
    if sides in (4, 6, 12):
        #< sides = v[0]
        score = random.randint(1, sides)
        #> [score]
        print(sides, "sided dice thrown, score", score)
    else:
        print("There is no such dice")
    again = input("Again? y/n ")
