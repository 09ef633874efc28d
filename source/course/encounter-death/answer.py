# Plays one round of an encounter between two characters.
import random


def show(number, strength, skill):
    if skill < 0:
        skill = 0
    print(f"Character {number}: strength {strength}, skill {skill}")
    if strength <= 0:
        print(f"Character {number} dies")


strength1 = int(input("Strength of character 1? "))
skill1 = int(input("Skill of character 1? "))
strength2 = int(input("Strength of character 2? "))
skill2 = int(input("Skill of character 2? "))

strength_modifier = abs(strength1 - strength2) // 5
skill_modifier = abs(skill1 - skill2) // 5

throw1 = random.randint(1, 6)
throw2 = random.randint(1, 6)
print("Character 1 throws", throw1)
print("Character 2 throws", throw2)

if throw1 > throw2:
    show(1, strength1 + strength_modifier, skill1 + skill_modifier)
    show(2, strength2 - strength_modifier, skill2 - skill_modifier)
elif throw2 > throw1:
    show(1, strength1 - strength_modifier, skill1 - skill_modifier)
    show(2, strength2 + strength_modifier, skill2 + skill_modifier)
else:
    show(1, strength1, skill1)
    show(2, strength2, skill2)
