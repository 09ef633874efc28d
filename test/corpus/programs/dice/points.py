import random
pts = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        r = random.randint(1, n)
        pts += r
        print("The d%d shows %d" % (n, r))
        print("Score:", pts)
