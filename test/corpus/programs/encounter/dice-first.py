import random
d1 = random.randint(1, 6)
d2 = random.randint(1, 6)
def get(p):
    v = input(p)
    while not v.isdigit() or not 1 <= int(v) <= 30:
        v = input("No. " + p)
    return int(v)
s1, k1, s2, k2 = get("C1 strenght"), get("C1 skill"), get("C2 strenght"), get("C2 skill")
print("C1:", s1, k1, "C2:", s2, k2)
m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
w = (d1 > d2) - (d1 < d2)
s1, s2, k1, k2 = s1 + w * m, s2 - w * m, max(0, k1 + w * o), max(0, k2 - w * o)
print("C1:", s1, k1, "C2:", s2, k2)
print("C1 dies" if s1 <= 0 else "C2 dies" if s2 <= 0 else "No one dies")
