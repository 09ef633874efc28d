import random
def fight(s1, k1, s2, k2):
    m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
    a, b = random.randint(1, 6), random.randint(1, 6)
    w = (a > b) - (a < b)
    s1, k1, s2, k2 = s1 + w * m, max(0, k1 + w * o), s2 - w * m, max(0, k2 - w * o)
    print("Player 1 goes to strength", s1, "and skill", k1)
    print("Player 2 goes to strength", s2, "and skill", k2)
    if s1 <= 0: print("Player 1 dies")
    if s2 <= 0: print("Player 2 dies")
    return s1, k1, s2, k2
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
s1, k1, s2, k2 = fight(s1, k1, s2, k2)
print("Player 1: strength", s1, "skill", k1)
print("Player 2: strength", s2, "skill", k2)
#: lost: s1, k1, s2, k2 = fight => fight
#: recap pass: s1, k1, s2, k2 = fight => fight && : strength" =>  started with strength"
#: recap-heading pass: s1, k1, s2, k2 = fight(s1, k1, s2, k2) => fight(s1, k1, s2, k2)\nprint("Before the fight:")
