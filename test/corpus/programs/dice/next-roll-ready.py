import random
r = {n: random.randint(1, n) for n in (4, 6, 12)}
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(n, "sided", r[n])
        r[n] = random.randint(1, n)
