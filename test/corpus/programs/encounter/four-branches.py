import random
Skill1=int(input("enter skill for character 1 "))
Skill2=int(input("enter skill for character 2 "))
Strength1=int(input("enter strength for character 1 "))
Strength2=int(input("enter strength for character 2 "))
SkillMod=Skill1-Skill2
if SkillMod<0:
    SkillMod=SkillMod*-1
SkillMod=SkillMod//5
StrengthMod=Strength1-Strength2
if StrengthMod<0:
    StrengthMod=StrengthMod*-1
StrengthMod=StrengthMod//5
Roll1=random.randint(1,6)
print("character 1 gets a",Roll1)
Roll2=random.randint(1,6)
print("character 2 gets a",Roll2)
if Roll1>Roll2:
    Skill1=Skill1+SkillMod
    Strength1=Strength1+StrengthMod
    Skill2=Skill2-SkillMod
    Strength2=Strength2-StrengthMod
if Roll1<Roll2:
    Skill2=Skill2+SkillMod
    Strength2=Strength2+StrengthMod
    Skill1=Skill1-SkillMod
    Strength1=Strength1-StrengthMod
if Skill1<0:
    Skill1=0
if Skill2<0:
    Skill2=0
print("character 1 skill is now",Skill1)
print("character 1 strength is now",Strength1)
print("character 2 skill is now",Skill2)
print("character 2 strength is now",Strength2)
if Strength1<=0 and Strength2<=0:
    print("character 1 dies and character 2 dies")
elif Strength1<=0:
    print("character 1 dies")
elif Strength2<=0:
    print("character 2 dies")
else:
    print("nobody dies")
#: skill-not-divided: SkillMod=SkillMod//5\n => 
#: loser-gains-strength: Strength1=Strength1-StrengthMod => Strength1=Strength1+StrengthMod
#: wrong-one-dies: print("character 2 dies") => print("character 1 dies")
