import random
while True:
    a = input("A) 4 sides  B) 6 sides  C) 12 sides ").upper()
    n = 4 if a == "A" else 6 if a == "B" else 12
    print(n, "sided dice thrown, score", random.randint(1, n))
