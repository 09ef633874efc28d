import random
import math
done = False
while not done:
    faces = int(input("Number of faces on dice (4,6,12)? "))
    if faces == 4 or faces == 6 or faces == 12:
        answer = math.floor(random.random() * faces) + 1
        print(f"A {faces} sided dice gave you {answer}")
    else:
        print("You cant have that")
    reply = input("Another? y/n ")
    if reply == "n":
        done = True
#: no-plus-one: faces) + 1 => faces)
#: missing-f: print(f"A => print("A
#: bare-or: faces == 6 or faces == 12 => 6 or 12
#: stops-on-yes: reply == "n" => reply == "n" or "N"
