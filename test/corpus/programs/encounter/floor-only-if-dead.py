#= fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {abs(k)}")
