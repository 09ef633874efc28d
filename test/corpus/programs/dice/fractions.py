import math
import random

def get_sides():
    while True:
        try:
            n = int(input("Number of faces: "))
            if n in (4, 6, 12):
                return n
        except:
            pass
        print("Try 4, 6 or 12")

finished = False
total = 0
while not finished:
    n = get_sides()
    result = math.floor(random.random() * n) + 1
    total += result
    print("Dice: {}\nScore: {}".format(n, result))
    finished = input("Do you want to quit? Y or N ").upper() == "Y"
print("Your total was", total)
#: never-top: * n) + 1 => * n) or 1
#: zero: * n) + 1 => * n)
#: wrong-die: math.floor(random.random() * n) + 1 => random.randint(1, 12)
#: once: finished = input("Do you want to quit? Y or N ").upper() == "Y" => finished = True
#: fixed-die: while not finished:\n    n = get_sides() => n = get_sides()\nwhile not finished:
#: any-die: n in (4, 6, 12) => 4 <= n <= 12
#: no-die: Dice: {}\\nScore: {}".format(n, => Score: {}".format(
#: no-score: format(n, result) => format(n, n) && , total) => )
#: crash: total = 0 => total = ""
