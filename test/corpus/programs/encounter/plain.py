import random
name1 = input("Name of character 1: ")
strength1 = int(input("Strength: "))
skill1 = int(input("Skill: "))
name2 = input("Name of character 2: ")
strength2 = int(input("Strength: "))
skill2 = int(input("Skill: "))
strengthmod = abs(strength1 - strength2) // 5
skillmod = abs(skill1 - skill2) // 5
print("Strength modifier:", strengthmod, "Skill modifier:", skillmod)
roll1 = random.randint(1, 6)
roll2 = random.randint(1, 6)
print(name1, "rolled", roll1)
print(name2, "rolled", roll2)
if roll1 == roll2:
    print("It is a draw")
elif roll1 > roll2:
    print(name1, "wins")
    strength1 += strengthmod
    skill1 += skillmod
    strength2 -= strengthmod
    skill2 -= skillmod
else:
    print(name2, "wins")
    strength2 += strengthmod
    skill2 += skillmod
    strength1 -= strengthmod
    skill1 -= skillmod
if skill1 < 0:
    skill1 = 0
if skill2 < 0:
    skill2 = 0
print(name1, "strength", strength1, "skill", skill1)
print(name2, "strength", strength2, "skill", skill2)
if strength1 <= 0:
    print(name1, "has died")
if strength2 <= 0:
    print(name2, "has died")
#: no-death: strength2 <= 0 => False
#: lives-at-0: <= 0 => < 0
#: skill-from-strength: abs(skill1 - skill2) => abs(strength1 - strength2)
#: no-floor: skill1 = 0 => skill1 == 0
#: undivided:  // 5 => 
#: no-gain: strength2 += strengthmod => pass
#: signed: abs( => (
#: tie-wins: roll1 == roll2 => False
#: wrong-die: randint(1, 6) => randrange(1, 6)
#: crash: int(input("Skill: ")) => input("Skill: ")
