#= fail
import random
for n in (4, 6, 12):
    input("Press enter to roll the %d sided dice" % n)
    print(n, "sided dice thrown, score", random.randint(1, n))
