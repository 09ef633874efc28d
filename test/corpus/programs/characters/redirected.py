import random, sys
a, b = input("Name 1: "), input("Name 2: ")
sys.stdout = open("out.txt", "w")
print("", a, b, sep="\t")
for label in ("Strength", "Skill"):
    print(label, *[10 + random.randint(1, 12) // random.randint(1, 4) for i in range(2)], sep="\t")
