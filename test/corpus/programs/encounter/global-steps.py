#Task 3 encounters
import random

def inputs():
    global OneStrength, OneSkill, TwoStrength, TwoSkill
    OneStrength = int(input("Please enter the strength of character one: "))
    TwoStrength = int(input("Please enter the strength of character two: "))
    OneSkill = int(input("Please enter the skill of character one: "))
    TwoSkill = int(input("Please enter the skill of character two: "))

def modifiers():
    global StrengthMod, SkillMod
    StrengthMod = int(abs(OneStrength - TwoStrength) / 5)
    SkillMod = int(abs(OneSkill - TwoSkill) / 5)
    print("The strength modifier is", StrengthMod)
    print("The skill modifier is", SkillMod)

def fight():
    global OneStrength, OneSkill, TwoStrength, TwoSkill
    input("Press enter to roll character ones dice")
    OneRoll = random.randint(1,6)
    print("Character one got", OneRoll)
    input("Press enter to roll character twos dice")
    TwoRoll = random.randint(1,6)
    print("Character two got", TwoRoll)
    if OneRoll > TwoRoll:
        OneStrength = OneStrength + StrengthMod
        OneSkill = OneSkill + SkillMod
        TwoStrength = TwoStrength - StrengthMod
        TwoSkill = TwoSkill - SkillMod
    if TwoRoll > OneRoll:
        TwoStrength = TwoStrength + StrengthMod
        TwoSkill = TwoSkill + SkillMod
        OneStrength = OneStrength - StrengthMod
        OneSkill = OneSkill - SkillMod
    if OneSkill < 0:
        OneSkill = 0
    if TwoSkill < 0:
        TwoSkill = 0

def results():
    print("Character ones new strength is", OneStrength)
    print("Character ones new skill is", OneSkill)
    print("Character twos new strength is", TwoStrength)
    print("Character twos new skill is", TwoSkill)
    if OneStrength <= 0:
        print("Character one has died")
    if TwoStrength <= 0:
        print("Character two has died")

inputs()
modifiers()
fight()
results()
#: rounds-modifier-to-nearest: int(abs( => round(abs(
#: wrong-character-dies: print("Character two has died") => print("Character one has died")
