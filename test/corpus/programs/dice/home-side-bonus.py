import random
again = "y"
while again == "y":
    sides = int(input("Which dice? 4, 6 or 12: "))
    if sides in (4, 6, 12):
        score = random.randint(1, sides)
        bonus = int(input("Any bonus for the home side? "))
        print(sides, "sided dice thrown, score", score + bonus)
    again = input("Again? (y/n) ")
#= unsure
#: like-a-count unsure: Any bonus for the home side? => How many bonus points?
#: like-a-skill unsure:         bonus = int(input("Any bonus for the home side? "))\n => && while again => bonus = int(input("Any skill bonus? "))\nwhile again
