import random
import time

print("=============================")
print("   WELCOME TO THE ARENA!!!")
print("=============================")
g1 = input("Name of the first gladiator: ")
g1_str = int(input("How strong is " + g1 + "? "))
g1_skill = int(input("How skilful is " + g1 + "? "))
g2 = input("Name of the second gladiator: ")
g2_str = int(input("How strong is " + g2 + "? "))
g2_skill = int(input("How skilful is " + g2 + "? "))

# take the smallest away from the biggest
if g1_str > g2_str:
    str_diff = g1_str - g2_str
else:
    str_diff = g2_str - g1_str
if g1_skill > g2_skill:
    skill_diff = g1_skill - g2_skill
else:
    skill_diff = g2_skill - g1_skill
str_mod = str_diff // 5
skill_mod = skill_diff // 5

print("The crowd goes silent...")
time.sleep(1)
roll1 = random.randint(1, 6)
print(g1, "throws a", roll1)
time.sleep(1)
roll2 = random.randint(1, 6)
print(g2, "throws a", roll2)

if roll1 > roll2:
    print(g1, "lands a mighty blow!")
    g1_str += str_mod
    g1_skill += skill_mod
    g2_str -= str_mod
    g2_skill -= skill_mod
elif roll2 > roll1:
    print(g2, "lands a mighty blow!")
    g2_str += str_mod
    g2_skill += skill_mod
    g1_str -= str_mod
    g1_skill -= skill_mod
else:
    print("Their swords clash. No change.")

if g1_skill < 0:
    g1_skill = 0
if g2_skill < 0:
    g2_skill = 0

print(g1, "now has", g1_str, "strength and", g1_skill, "skill")
print(g2, "now has", g2_str, "strength and", g2_skill, "skill")
if g1_str <= 0:
    print(g1, "has been slain!")
if g2_str <= 0:
    print(g2, "has been slain!")
#: tie-goes-to-first: if roll1 > roll2: => if roll1 >= roll2:
#: survives-on-zero: _str <= 0 => _str < 0
