import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        faces = list(range(1, n + 1))
        random.shuffle(faces)
        print(n, "sides:", faces.pop())
