import random
c = []
while True:
    pick = input("1. Enter characters\n2. Fight\n3. View stats\n4. Quit\nChoice: ")
    if pick == "1":
        c = [[input("Name: "), int(input("Strength: ")), int(input("Skill: "))] for i in range(2)]
    elif pick == "2" and c:
        m, o = abs(c[0][1] - c[1][1]) // 5, abs(c[0][2] - c[1][2]) // 5
        a, b = random.randint(1, 6), random.randint(1, 6)
        w = (a > b) - (a < b)
        for p, way in zip(c, (w, -w)):
            p[1] += way * m
            p[2] = max(0, p[2] + way * o)
            if p[1] <= 0: print(p[0], "has died")
    elif pick == "3":
        for p in c: print(p[0], "strength", p[1], "skill", p[2])
    elif pick == "4":
        break
#: no-floor: max(0, p[2] + way * o) => p[2] + way * o
