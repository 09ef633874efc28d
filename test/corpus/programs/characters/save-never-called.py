#= fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
h = []
def save():
    open("a.txt", "w").write(str(h))
while True:
    h.append((input("Name: "), roll(), roll()))
    print(h[-1])
