import random
str1 = int(input("Player 1 enter your strength: "))
skill1 = int(input("Player 1 enter your skill: "))
str2 = int(input("Player 2 enter your strength: "))
skill2 = int(input("Player 2 enter your skill: "))
strmod = abs(str1 - str2) // 5
skillmod = abs(skill1 - skill2) // 5
dice1 = random.randint(1,6)
dice2 = random.randint(1,6)
print("Player 1 rolled", dice1, "and Player 2 rolled", dice2)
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
if skill1 < 0:
    skill1 = 0
if skill2 < 0:
    skill2 = 0
print("Player 1 strength", str1, "skill", skill1)
print("Player 2 strength", str2, "skill", skill2)
if str1 <= 0:
    print("Player 1 is dead")
if str2 <= 0:
    print("Player 2 is dead")
#: no-abs: abs(str1 - str2) => (str1 - str2)
#: wrong-modifier: skill1 - skillmod => skill1 - strmod
#: zero-lives: str2 <= 0 => str2 < 0
#: double-equals: skill2 = 0 => skill2 == 0
