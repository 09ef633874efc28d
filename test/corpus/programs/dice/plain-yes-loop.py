import random

again = "yes"
while again == "yes":
    sides = int(input("Which dice do you want to throw? 4, 6 or 12: "))
    if sides == 4 or sides == 6 or sides == 12:
        score = random.randint(1, sides)
        print(sides, "sided dice thrown, score", score)
    else:
        print("That is not one of the dice")
    again = input("Do you want another go? (yes/no) ")
print("Bye")
#: or-always-true: if sides == 4 or sides == 6 or sides == 12: => if sides == 4 or 6 or 12:
#: from-zero: score = random.randint(1, sides) => score = random.randint(0, sides)
#: no-repeat: while again == "yes": => if again == "yes":
