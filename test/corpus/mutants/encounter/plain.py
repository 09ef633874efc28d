import random

strength1 = int(input("Player 1 strength: "))
skill1 = int(input("Player 1 skill: "))
strength2 = int(input("Player 2 strength: "))
skill2 = int(input("Player 2 skill: "))
#< strength1, skill1, strength2, skill2 = v
strength_mod = abs(strength1 - strength2) // 5
skill_mod = abs(skill1 - skill2) // 5
roll1 = random.randint(1, 6)
roll2 = random.randint(1, 6)
print("Player 1 rolls", roll1)
print("Player 2 rolls", roll2)
if roll1 > roll2:
    strength1 += strength_mod
    skill1 += skill_mod
    strength2 -= strength_mod
    skill2 -= skill_mod
elif roll2 > roll1:
    strength2 += strength_mod
    skill2 += skill_mod
    strength1 -= strength_mod
    skill1 -= skill_mod
if skill1 < 0:
    skill1 = 0
if skill2 < 0:
    skill2 = 0
print("Player 1 strength", strength1, "skill", skill1)
print("Player 2 strength", strength2, "skill", skill2)
if strength1 <= 0:
    print("Player 1 is dead")
if strength2 <= 0:
    print("Player 2 is dead")
#> [roll1, roll2, max(0, strength1), skill1, "Player 1 is dead" in said, max(0, strength2), skill2, "Player 2 is dead" in said]
