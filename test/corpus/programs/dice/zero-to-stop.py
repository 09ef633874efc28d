from random import random
from math import floor

print("DICE")
print("Type 0 when you have had enough")
count = 0
n = int(input("Sides? "))
while n != 0:
    if n != 4 and n != 6 and n != 12:
        print("No.", n, "is not allowed")
    else:
        count += 1
        score = floor(random() * n) + 1
        print("Throw #{}: you rolled a {} on a D{}".format(count, score, n))
    n = int(input("Sides? "))
print("You had", count, "throws")
#: round-includes-zero: score = floor(random() * n) + 1 => score = round(random() * n)
#: no-check: if n != 4 and n != 6 and n != 12: => if n < 1:
#: score-not-shown: print("Throw #{}: you rolled a {} on a D{}".format(count, score, n)) => print("Throw #{}: you rolled a D{}".format(count, n))
