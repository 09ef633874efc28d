# Plays one round of an encounter between two characters.
import random

strength1 = int(input("Strength of character 1? "))
skill1 = int(input("Skill of character 1? "))
strength2 = int(input("Strength of character 2? "))
skill2 = int(input("Skill of character 2? "))

strength_modifier = (strength1 - strength2) // 5
skill_modifier = (skill1 - skill2) // 5

throw1 = random.randint(1, 6)
throw2 = random.randint(1, 6)
print("Character 1 throws", throw1)
print("Character 2 throws", throw2)

if throw1 > throw2:
    strength1 = strength1 + strength_modifier
    skill1 = skill1 + skill_modifier
    strength2 = strength2 - strength_modifier
    skill2 = max(skill2 - skill_modifier, 0)
elif throw2 > throw1:
    strength2 = strength2 + strength_modifier
    skill2 = skill2 + skill_modifier
    strength1 = strength1 - strength_modifier
    skill1 = max(skill1 - skill_modifier, 0)

print(f"Character 1: strength {strength1}, skill {skill1}")
print(f"Character 2: strength {strength2}, skill {skill2}")
if strength1 <= 0:
    print("Character 1 dies")
if strength2 <= 0:
    print("Character 2 dies")
