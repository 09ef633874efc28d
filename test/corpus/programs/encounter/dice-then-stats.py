import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
for turn in range(10):
    a, b = random.randint(1, 6), random.randint(1, 6)
    print("P1 has strength", s1, "and skill", k1)
    print("P2 has strength", s2, "and skill", k2)
    if s1 <= 0 or s2 <= 0:
        print("P1" if s1 <= 0 else "P2", "has died")
        break
    m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
    s1, k1, s2, k2 = s1 + w * m, max(0, k1 + w * o), s2 - w * m, max(0, k2 - w * o)
#: by-four: s2) // 5 => s2) // 4
