import random
def get(p):
    while True:
        v = int(input(p + " (10 to 22): "))
        if 10 <= v <= 22: return v
s1, k1, s2, k2 = get("P1 strength"), get("P1 skill"), get("P2 strength"), get("P2 skill")
m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
d1, d2 = random.randint(1, 6), random.randint(1, 6)
w = (d1 > d2) - (d1 < d2)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {max(k, 0)}")
