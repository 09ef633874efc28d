import random
s1 = int(input("Strength of character 1? "))
k1 = int(input("Skill of character 1? "))
s2 = int(input("Strength of character 2? "))
k2 = int(input("Skill of character 2? "))
sm = abs(s1 - s2) // 5
km = abs(k1 - k2) // 5
a = random.randint(1, 6)
b = random.randint(1, 6)
print("Character 1 throws", a, "and character 2 throws", b)
if a > b:
    s1 += sm
    k1 += km
    s2 -= sm
    k2 -= km
elif b > a:
    s2 += sm
    k2 += km
    s1 -= sm
    k1 -= km
print("Character 1: strength", s1, "skill", max(0, k1))
print("Character 2: strength", s2, "skill", max(0, k2))
if s1 <= 0:
    print("Character 1 dies")
if s2 <= 0:
    print("Character 2 dies")
#: signed: abs(s1 - s2) => (s1 - s2)
#: signed-backwards: abs(k1 - k2) => (k2 - k1)
#: abs-too-late: abs(s1 - s2) // 5 => abs((s1 - s2) // 5)
#: copied: km = abs(k1 - k2) // 5 => km = sm
#: copied-back: sm = abs(s1 - s2) // 5\nkm = abs(k1 - k2) // 5 => km = abs(k1 - k2) // 5\nsm = km
#: wrong-pair: abs(k1 - k2) => abs(s1 - s2)
#: mixed-pair: abs(k1 - k2) => abs(k1 - s2)
#: one-modifier: km = abs(k1 - k2) // 5 => pass && = km => = sm
#: wrong-modifier: k2 -= km => k2 -= sm
#: wrong-sign: s1 -= sm => s1 += sm
#: replaced: k2 += km => k2 = km
#: summed: abs(s1 - s2) => abs(s1 + s2)
#: remainder: k2) // 5 => k2) % 5
#: wrong-one-shown: strength", s2 => strength", s1
