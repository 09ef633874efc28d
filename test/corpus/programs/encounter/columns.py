import random
n1 = input("Name of the first fighter: ")
n2 = input("Name of the second fighter: ")
s = [int(input(n + "'s strength: ")) for n in (n1, n2)]
k = [int(input(n + "'s skill: ")) for n in (n1, n2)]
m, o = abs(s[0] - s[1]) // 5, abs(k[0] - k[1]) // 5
a, b = random.randint(1, 6), random.randint(1, 6)
w = (a > b) - (a < b)
s = [s[0] + w * m, s[1] - w * m]
k = [max(0, k[0] + w * o), max(0, k[1] - w * o)]
print("         |", n1, "|", n2)
print("-" * 30)
print("Dice     |", a, "|", b)
print("Strength |", s[0], "|", s[1])
print("Skill    |", k[0], "|", k[1])
if s[0] < 1: print(n1, "died")
if s[1] < 1: print(n2, "died")
#: crossed: k[0], "|", k[1] => k[1], "|", k[0]
