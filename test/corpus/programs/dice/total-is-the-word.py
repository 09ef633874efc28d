import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print("You threw the", n, "sided dice. Your total is", random.randint(1, n))
