import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print("Mighty! 5 stars" if a > 15 else "Weak")
    print(name, "strength", a, "skill", b)
    print(name, "the", "Great" if a > 15 else "Small", a, b, file=f)
