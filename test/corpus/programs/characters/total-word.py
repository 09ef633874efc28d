import random
def roll():
    x, y = random.randint(1, 12), random.randint(1, 4)
    print(x, "/", y, "+ 10, total", 10 + x // y)
    return 10 + x // y
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, a, b, sep=",", file=f)
