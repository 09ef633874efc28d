import random
n = [input("Name: "), input("Name: ")]
s = [int(input(x + " strength: ")) for x in n]
k = [int(input(x + " skill: ")) for x in n]
while True:
    for i in (0, 1):
        print(n[i], "STR", s[i], "SKL", k[i])
    if min(s) <= 0:
        print(n[s.index(max(s))], "is victorious")
        break
    input("Press enter for the next round")
    a, b = random.randint(1, 6), random.randint(1, 6)
    m, o = abs(s[0] - s[1]) // 5, abs(k[0] - k[1]) // 5
    w = (a > b) - (a < b)
    s = [s[0] + w * m, s[1] - w * m]
    k = [max(0, k[0] + w * o), max(0, k[1] - w * o)]
