#= fail
import random
a, b = int(input("Strength 1: ")), int(input("Strength 2: "))
c, d = int(input("Skill 1: ")), int(input("Skill 2: "))
x, y = random.randint(1, 6), random.randint(1, 6)
print("Player 1 came in with strength", a, "and skill", c)
print("Player 2 came in with strength", b, "and skill", d)
if x != y:
    print("Player", 1 if x > y else 2, "takes", abs(a - b) // 5, "strength and", abs(c - d) // 5, "skill")
