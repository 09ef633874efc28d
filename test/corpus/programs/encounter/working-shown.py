import random
n1, n2 = input("Character 1: "), input("Character 2: ")
s1, s2 = map(int, input("Enter both strengths: ").split())
k1, k2 = map(int, input("Enter both skills: ").split())
d1 = random.randint(1, 6); print(n1, "attacks with", d1)
d2 = random.randint(1, 6); print(n2, "attacks with", d2)
m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
print("(", max(s1, s2), "-", min(s1, s2), ") / 5 =", abs(s1 - s2) / 5, "so", m)
def show(w, ws, wk, l, ls, lk):
    print(f"{w} beats {l}")
    print(f"{w}: {ws}+{m}={ws + m} and {wk}+{o}={wk + o}")
    print(f"{l}: {ls}-{m}={ls - m} and {lk}-{o}={max(0, lk - o)}")
    print(f"Is {l} dead? {'Yes' if ls <= m else 'No'}")
if d1 > d2: show(n1, s1, k1, n2, s2, k2)
if d2 > d1: show(n2, s2, k2, n1, s1, k1)
