#= unsure
import random
s1 = int(input("Strength of character 1? "))
k1 = int(input("Skill of character 1? "))
s2 = int(input("Strength of character 2? "))
k2 = int(input("Skill of character 2? "))
sm = abs(s1 - s2) // 5
km = abs(k1 - k2) // 5
s1 += int(input("What bonus was earned? "))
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
