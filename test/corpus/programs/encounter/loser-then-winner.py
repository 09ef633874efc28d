import random
s1, s2 = int(input("P1 strength ")), int(input("P2 strength "))
print("P1 looks stronger" if s1 > s2 else "P2 is the favourite")
k1, k2 = int(input("P1 skill ")), int(input("P2 skill "))
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
if w: print("Loser:", "P2" if w > 0 else "P1", "Winner:", "P1" if w > 0 else "P2")
for n, by, s, k in (("P1", "P2", s1 + w * m, k1 + w * o), ("P2", "P1", s2 - w * m, k2 - w * o)):
    print(f"Well done {by} {n} died" if s <= 0 else f"{n} strength {s} skill {max(k, 0)}")
