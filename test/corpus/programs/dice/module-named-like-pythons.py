#= unsure
#+ main.py
import numbers
print(numbers.throw(int(input("4, 6 or 12 sides? "))))
#+ numbers.py
import random
def throw(n): return random.randint(1, n)
