import random, time
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
n = 0
while s1 > 0 and s2 > 0:
    n += 1
    m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
    a, b = random.randint(1, 6), random.randint(1, 6)
    w = (a > b) - (a < b)
    s1, k1, s2, k2 = s1 + w * m, max(0, k1 + w * o), s2 - w * m, max(0, k2 - w * o)
    print("Round", n, "P1 strength", s1, "skill", k1, "P2 strength", s2, "skill", k2)
    if m == 0: break
if s1 <= 0: print("P1 is dead")
elif s2 <= 0: print("P2 is dead")
else: print("Stalemate")
#: forever: if m == 0: break => time.sleep(1)
#: only-equal: if m == 0 => if s1 == s2
#: capped pass: if m == 0 => if n == 100
#: capped-high pass: if m == 0 => if n == 1000
#: asks pass: if m == 0: break => if input("Carry on? y/n ") != "y": break
#: early-stalemate unsure:     a, b = =>     if m == 0: break\n    a, b =
#: three-rounds-end-only pass: while s1 > 0 and s2 > 0 => while s1 > 0 and s2 > 0 and n < 3 &&     print("Round", n, "P1 strength", s1, "skill", k1, "P2 strength", s2, "skill", k2)\n    if m == 0: break => print("P1 strength", s1, "skill", k1, "P2 strength", s2, "skill", k2)
