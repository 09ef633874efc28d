import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
h = []
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b)
    print(name, "strength", a, "skill", b, file=f)
    h.append(a)
f.close()
print("Strength modifier", abs(h[0] - h[1]) // 5)
print("Throws", random.randint(1, 6), random.randint(1, 6))
