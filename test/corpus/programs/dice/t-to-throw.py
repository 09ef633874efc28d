import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        while input("Press the T key to throw: ").upper() != "T":
            print("Wrong key")
        print(n, "sided dice thrown, score", random.randint(1, n))
