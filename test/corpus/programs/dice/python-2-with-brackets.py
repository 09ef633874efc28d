#= unsure
import random
n = int(raw_input("4, 6 or 12 sides? "))
print(random.randint(1, n))
