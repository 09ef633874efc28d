import random
import math

# random.random gives a decimal so I times it by the sides and round it down
print("DICE PROGRAM")
sides = int(input("Number of sides (0 to stop): "))
while sides != 0:
    if sides not in [4, 6, 12]:
        print("Not allowed")
    else:
        score = math.floor(random.random() * sides) + 1
        print("Dice: %d sides   Score: %d" % (sides, score))
    sides = int(input("Number of sides (0 to stop): "))
print("End of program")
#: forgot-plus-one: sides) + 1 => sides)
#: if-instead-of-while: while sides != 0: => if sides != 0:
