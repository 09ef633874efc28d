# Plays one round of an encounter between two characters.
import random

print("Encounter")

strength1 = int(input("Strength of character 1? "))
skill1 = int(input("Skill of character 1? "))
strength2 = int(input("Strength of character 2? "))
skill2 = int(input("Skill of character 2? "))

# abs() drops a minus sign, so it does not matter who has more.
strength_modifier = abs(strength1 - strength2) // 5
skill_modifier = abs(skill1 - skill2) // 5

throw1 = random.randint(1, 6)
throw2 = random.randint(1, 6)
print("Character 1 throws", throw1)
print("Character 2 throws", throw2)

if throw1 > throw2:
    print("Character 1 wins")
    strength1 += strength_modifier
    skill1 += skill_modifier
    strength2 -= strength_modifier
    skill2 -= skill_modifier
elif throw2 > throw1:
    print("Character 2 wins")
    strength2 += strength_modifier
    skill2 += skill_modifier
    strength1 -= strength_modifier
    skill1 -= skill_modifier
else:
    print("It is a tie")

if skill1 < 0:
    skill1 = 0
if skill2 < 0:
    skill2 = 0

print(f"Character 1: strength {strength1}, skill {skill1}")
print(f"Character 2: strength {strength2}, skill {skill2}")
if strength1 <= 0:
    print("Character 1 dies")
if strength2 <= 0:
    print("Character 2 dies")
