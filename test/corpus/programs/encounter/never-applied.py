#= fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
def win(s, k):
    s += abs(s1 - s2) // 5
    k += abs(k1 - k2) // 5
win(s1, k1) if random.randint(1, 6) > random.randint(1, 6) else win(s2, k2)
print("Final scores")
print("P1 strength", s1, "skill", k1)
print("P2 strength", s2, "skill", k2)
