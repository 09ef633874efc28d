import random
while True:
    size = input("Which die: small (4), medium (6) or large (12)? ")
    n = 4 if size == "small" else 6 if size == "medium" else 12
    print("d" + str(n), random.randint(1, n))
