import random
again = "y"
while again == "y":
    sides = int(input("Which dice do you want to throw? 4, 6 or 12: "))
    if sides == 4 or sides == 6 or sides == 12:
        score = random.randint(1, sides)
        print(sides, "sided dice thrown, score", score)
    else:
        print("That is not a dice")
    again = input("Again? (y/n) ")
#: never-top: randint(1, sides) => randrange(1, sides)
#: zero: randint(1, => randint(0,
#: wrong-die: randint(1, sides) => randint(1, 6)
#: once: again = input("Again? (y/n) ") => again = "n"
#: fixed-die: while again == "y":\n    sides = int(input("Which dice do you want to throw? 4, 6 or 12: ")) => sides = int(input("Which dice do you want to throw? 4, 6 or 12: "))\nwhile again == "y":
#: any-die: sides == 4 or sides == 6 or sides == 12 => sides == 4 or 6 or 12
#: no-die: sides, "sided dice thrown, score" => "You scored"
#: no-score: , score", score) => ")
#: crash: print(sides, "sided => print(sides + "sided
