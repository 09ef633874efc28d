#= fail
import random
for n in (4, 6, 12):
    print(n, "sided dice thrown, score", random.randint(1, n))
