import random
p = [[input("Name? "), int(input("Strength? ")), int(input("Skill? "))] for i in range(2)]
m, o = abs(p[0][1] - p[1][1]) // 5, abs(p[0][2] - p[1][2]) // 5
r = [random.randint(1, 6) for i in p]
for i in (0, 1):
    w = (r[i] > r[1 - i]) - (r[i] < r[1 - i])
    p[i][1] += w * m
    p[i][2] = max(0, p[i][2] + w * o)
for place, (n, s, k) in enumerate(sorted(p, key=lambda e: -e[1]), 1):
    print(place, n, s, k, "total", s + k, "\U0001F480" if s <= 0 else "")
