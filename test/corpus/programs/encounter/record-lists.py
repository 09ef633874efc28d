import random
#name, strength, skill
one = [input("Name 1: "), int(input("Strength 1: ")), int(input("Skill 1: "))]
two = [input("Name 2: "), int(input("Strength 2: ")), int(input("Skill 2: "))]
r1 = random.randint(1, 6)
r2 = random.randint(1, 6)
print(one[0], "rolls", r1, "-", two[0], "rolls", r2)
for n in range(1, 3):
    mod = abs(one[n] - two[n]) // 5
    if r1 > r2:
        one[n] += mod
        two[n] -= mod
    elif r2 > r1:
        two[n] += mod
        one[n] -= mod
for p in [one, two]:
    if p[2] < 0:
        p[2] = 0
    print(p[0], "strength:", p[1], "skill:", p[2])
    if p[1] <= 0:
        print(p[0], "is dead")
#: skill-skipped: range(1, 3) => range(1, 2)
#: tie-wins: r1 > r2 => r1 >= r2
#: wrong-index: p[2] = 0 => p[1] = 0
#: exactly-zero: p[1] <= 0 => p[1] == 0
