#= fail
import random
n = int(input("4, 6 or 12 sides? "))
if n == 4
    print(random.randint(1, 4))
