# Encounter program - Mohammed 11C
import random

strength = []
skill = []
for i in range(2):
    strength.append(int(input("Type the strength for fighter " + str(i+1) + ": ")))
    skill.append(int(input("Type the skill for fighter " + str(i+1) + ": ")))

strengthModifier = abs(strength[0] - strength[1]) // 5
skillModifier = abs(skill[0] - skill[1]) // 5

dice = [1, 2, 3, 4, 5, 6]
throws = [random.choice(dice), random.choice(dice)]
print("Fighter 1 throws", throws[0])
print("Fighter 2 throws", throws[1])

if throws[0] != throws[1]:
    w = throws.index(max(throws))   # w is the winner
    l = 1 - w                       # l is the other one
    strength[w] += strengthModifier
    skill[w] += skillModifier
    strength[l] -= strengthModifier
    skill[l] -= skillModifier
    print("Fighter", w+1, "is the winner")
else:
    print("Nobody wins")

print()
print("Fighter     Strength   Skill")
for i in range(2):
    if skill[i] < 0:
        skill[i] = 0
    print(("Fighter " + str(i+1)).ljust(11), str(strength[i]).ljust(10), skill[i])
for i in range(2):
    if strength[i] <= 0:
        print("Fighter", i+1, "has been killed")
#: lower-throw-wins: max(throws) => min(throws)
#: minus-equals-backwards: strength[l] -= => strength[l] =-
