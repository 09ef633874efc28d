import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(n, "sides:", random.randint(0, 11) % n + 1)
