import random
s = [int(input("Strength of fighter %s: " % x)) for x in "AB"]
k = [int(input("Skill of fighter %s: " % x)) for x in "AB"]
while True:
    a, b = random.randint(1, 6), random.randint(1, 6)
    print("Fighter A:", a, "Fighter B:", b)
    m, o, w = abs(s[0] - s[1]) // 5, abs(k[0] - k[1]) // 5, (a > b) - (a < b)
    s, k = [s[0] + w * m, s[1] - w * m], [max(0, k[0] + w * o), max(0, k[1] - w * o)]
    if min(s) <= 0 or input("Fight on? ") != "y":
        break
for i in (0, 1):
    print("Fighter", "AB"[i], s[i], k[i], "alive" if s[i] > 0 else "not alive")
