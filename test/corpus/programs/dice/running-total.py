import random
total = goes = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        r = random.randint(1, n)
        total += r
        goes += 1
        print("d%d: you rolled %d. Total so far %d, average %.1f" % (n, r, total, total / goes))
