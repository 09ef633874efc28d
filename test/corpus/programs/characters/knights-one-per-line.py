# Knights and Orcs - part 2
import random

def Dice():
    Roll1 = random.randint(1,12)
    Roll2 = random.randint(1,4)
    Answer = Roll1 / Roll2
    Answer = int(Answer) # gets rid of the decimal
    return Answer

Knight = input("Type in your knights name: ")
KnightStrength = Dice() + 10
KnightSkill = Dice() + 10
print("Sir", Knight)
print("Strength:", KnightStrength)
print("Skill:", KnightSkill)

Orc = input("Type in your orcs name: ")
OrcStrength = Dice() + 10
OrcSkill = Dice() + 10
print(Orc, "the orc")
print("Strength:", OrcStrength)
print("Skill:", OrcSkill)

Details = [Knight, KnightStrength, KnightSkill, Orc, OrcStrength, OrcSkill]
TextFile = open("Task2.txt", "w+")
for Item in Details:
    TextFile.write(str(Item) + "\n")
TextFile.close()
print("Succesfully writen to file")
#: names-not-saved: [Knight, KnightStrength, KnightSkill, Orc, OrcStrength, OrcSkill] => [KnightStrength, KnightSkill, OrcStrength, OrcSkill]
#: multiplies-the-dice: Roll1 / Roll2 => Roll1 * Roll2
