import random
from time import sleep
Hero = input("Name thy hero: ")
Enemy = input("Name thy enemy: ")
HeroStrength = input("Heros strength: ")
EnemyStrength = input("Enemys strength: ")
HeroSkill = input("Heros skill: ")
EnemySkill = input("Enemys skill: ")
HeroStrength = int(HeroStrength)
EnemyStrength = int(EnemyStrength)
HeroSkill = int(HeroSkill)
EnemySkill = int(EnemySkill)
StrengthModifier = abs(HeroStrength - EnemyStrength) // 5
SkillModifier = abs(HeroSkill - EnemySkill) // 5
print("The two meet on a dark and stormy night...")
sleep(2)
HeroDice = random.choice([1,2,3,4,5,6])
EnemyDice = random.choice([1,2,3,4,5,6])
print(Hero, "throws a", HeroDice, "!", Enemy, "throws a", EnemyDice, "!")
if HeroDice > EnemyDice:
    print("SLASH!", Hero, "lands a mighty blow")
    HeroStrength = HeroStrength + StrengthModifier
    HeroSkill = HeroSkill + SkillModifier
    EnemyStrength = EnemyStrength - StrengthModifier
    EnemySkill = EnemySkill - SkillModifier
    if EnemySkill < 0:
        EnemySkill = 0
elif EnemyDice > HeroDice:
    print("CRUNCH!", Enemy, "lands a mighty blow")
    EnemyStrength = EnemyStrength + StrengthModifier
    EnemySkill = EnemySkill + SkillModifier
    HeroStrength = HeroStrength - StrengthModifier
    HeroSkill = HeroSkill - SkillModifier
    if HeroSkill < 0:
        HeroSkill = 0
else:
    print("CLANG! there swords clash and nobody is hurt")
Result = Hero + " has strength " + str(HeroStrength) + " and skill " + str(HeroSkill) + "\n"
Result = Result + Enemy + " has strength " + str(EnemyStrength) + " and skill " + str(EnemySkill)
print(Result)
if HeroStrength <= 0:
    print(Hero, "has been slain")
if EnemyStrength <= 0:
    print(Enemy, "has been slain")
f = open("battle.txt", "w")
f.write(Result)
f.close()
#: variable-typo: HeroSkill = 0 => Heroskill = 0
#: wrong-one-dies: print(Enemy, "has been slain") => print(Hero, "has been slain")
#: int-not-stored: EnemySkill = int(EnemySkill) => int(EnemySkill)
