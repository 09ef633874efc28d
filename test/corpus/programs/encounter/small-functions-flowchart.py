# Task 3
# Each function is one box from my flowchart
import random

def get_stats(number):
    print("Character", number)
    strength = int(input("  Strength value: "))
    skill = int(input("  Skill value: "))
    return strength, skill

def get_modifier(first, second):
    difference = abs(first - second)
    return difference // 5

def roll_dice():
    return random.randint(1, 6)

def fix_skill(skill):
    if skill < 0:
        return 0
    return skill

def display(number, strength, skill):
    print("Character", number, "finishes with strength", strength, "and skill", skill)
    if strength <= 0:
        print("Character", number, "has no strength left and dies")

def main():
    str1, skill1 = get_stats(1)
    str2, skill2 = get_stats(2)
    str_mod = get_modifier(str1, str2)
    skill_mod = get_modifier(skill1, skill2)
    roll1 = roll_dice()
    roll2 = roll_dice()
    print("Character 1 dice:", roll1)
    print("Character 2 dice:", roll2)
    if roll1 == roll2:
        print("Equal scores - attributes stay the same")
    elif roll1 > roll2:
        str1, skill1 = str1 + str_mod, skill1 + skill_mod
        str2, skill2 = str2 - str_mod, skill2 - skill_mod
    else:
        str1, skill1 = str1 - str_mod, skill1 - skill_mod
        str2, skill2 = str2 + str_mod, skill2 + skill_mod
    skill1 = fix_skill(skill1)
    skill2 = fix_skill(skill2)
    display(1, str1, skill1)
    display(2, str2, skill2)

main()
#: returned-skill-ignored: skill1 = fix_skill => fix_skill && skill2 = fix_skill => fix_skill
#: twelve-sided-left-in: randint(1, 6) => randint(1, 12)
