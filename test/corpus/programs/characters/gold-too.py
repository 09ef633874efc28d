import random
with open("c.txt", "w") as f:
    for i in range(int(input("How many characters? "))):
        name = input("Name: ")
        print(name, file=f)
        for a in ("Strength", "Skill"):
            d12, d4 = random.randint(1, 12), random.randint(1, 4)
            print(a, "rolls", d12, d4, file=f)
            print(a, 10 + d12 // d4, file=f)
        print("Gold", random.randint(1, 12) * 10, "Luck", random.randint(1, 6), file=f)
