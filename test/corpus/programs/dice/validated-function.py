import random

def get_sides():
    while True:
        try:
            s = int(input("Select a die (4, 6, 12)\n"))
            if s in [4, 6, 12]:
                return s
            print("Sorry, you can only have 4, 6 or 12")
        except ValueError:
            print("Please type a number")

finished = False
while not finished:
    sides = get_sides()
    throw = random.randrange(sides) + 1
    print("Dice used :", sides)
    print("Result    :", throw)
    answer = ""
    while answer not in ("Y", "N"):
        answer = input("Roll again? [Y/N]\n").upper()
    finished = answer == "N"
#: any-from-4-to-12: if s in [4, 6, 12]: => if 4 <= s <= 12:
#: die-cannot-change: hed:\n    sides = get_sides()\n    t => hed:\n    t && \nw => \nsides = get_sides()\nw
#: one-too-many: throw = random.randrange(sides) + 1 => throw = random.randint(0, sides) + 1
