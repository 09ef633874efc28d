#= fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
h = []
for i in (1, 2):
    h.append([input("Name: "), roll(), roll()])
    print("Strength", h[-1][1], "Skill", h[-1][2])
open("a.txt", "w").write(f"{h[1][0]} {h[0][1:]}\n{h[0][0]} {h[1][1:]}")
