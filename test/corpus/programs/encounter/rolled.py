#= unsure
import random
def make():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
n1, n2 = input("Name 1: "), input("Name 2: ")
s1, k1, s2, k2 = make(), make(), make(), make()
print(n1, "strength", s1, "skill", k1)
print(n2, "strength", s2, "skill", k2)
m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
a, b = random.randint(1, 6), random.randint(1, 6)
w = (a > b) - (a < b)
for n, s, k in ((n1, s1 + w * m, k1 + w * o), (n2, s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"now has strength {s} and skill {max(k, 0)}")
#: signed: abs(k1 - k2) => (k1 - k2)
#: tie: (a > b) - => (a >= b) -
#: other-order: s1, k1, s2, k2 = => s1, s2, k1, k2 = && s2 - w * m => s2
#: loaded unsure: make(), make(), make(), make() => map(int, open("characters.txt").read().split())
#: loaded-or-typed pass: s1, k1, s2, k2 = make(), make(), make(), make() => try:\n    s1, k1, s2, k2 = map(int, open("characters.txt").read().split())\nexcept FileNotFoundError:\n    s1, k1, s2, k2 = [int(input(n + x)) for n in (n1, n2) for x in (" strength: ", " skill: ")]
