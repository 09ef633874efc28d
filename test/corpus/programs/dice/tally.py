import random
t = {}
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        r = random.randint(1, n)
        t[r] = t.get(r, 0) + 1
        print(n, "sided dice thrown, score", r)
        for k in range(1, 13): print(k, "came up", t.get(k, 0), "times")
