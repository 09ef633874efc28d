#= fail
import random
while True:
    n = int(input("4, 6 or 12? "))
    if n == 4: print("4 sided, score", random.randint(1, 3))
    if n == 6: print("6 sided, score", random.randint(1, 6))
    if n == 12: print("12 sided, score" + random.randint(1, 12))
