import random

name1 = input("Name of character 1: ")
str1 = int(input("Strength of character 1: "))
skill1 = int(input("Skill of character 1: "))
name2 = input("Name of character 2: ")
str2 = int(input("Strength of character 2: "))
skill2 = int(input("Skill of character 2: "))

strmod = abs(str1 - str2) // 5
skillmod = abs(skill1 - skill2) // 5
print("The strength modifier is", strmod)
print("The skill modifier is", skillmod)
dice1 = random.randint(1, 6)
dice2 = random.randint(1, 6)
print(name1, "rolled", dice1)
print(name2, "rolled", dice2)

if dice1 > dice2:
    str1 = str1 + strmod
    skill1 = skill1 + skillmod
    str2 = str2 - strmod
    skill2 = skill2 - skillmod
elif dice2 > dice1:
    str2 = str2 + strmod
    skill2 = skill2 + skillmod
    str1 = str1 - strmod
    skill1 = skill1 - skillmod
else:
    print("It is a draw")
if skill1 < 0:
    skill1 = 0
if skill2 < 0:
    skill2 = 0
print(name1, "now has strength", str1, "and skill", skill1)
print(name2, "now has strength", str2, "and skill", skill2)
if str1 <= 0:
    print(name1, "has died")
if str2 <= 0:
    print(name2, "has died")
#: death-below-zero: if str2 <= 0: => if str2 < 0: && if str1 <= 0: => if str1 < 0:
#: skill-mod-from-strength: skillmod = abs(skill1 - skill2) // 5 => skillmod = abs(str1 - str2) // 5
#: tie-is-win: if dice1 > dice2: => if dice1 >= dice2:
