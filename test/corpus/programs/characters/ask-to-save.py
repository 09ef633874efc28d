import random
import time
def Roll():
    Dice12=random.randint(1,12)
    Dice4=random.randint(1,4)
    Answer=Dice12//Dice4
    return Answer+10
Name1=input("Hello! What would you like to call character 1? ")
Race1=input("Cool name. Are they a elf, orc or human? ")
Name2=input("And what would you like to call character 2? ")
Race2=input("Are they a elf, orc or human? ")
Strength1=Roll()
Skill1=Roll()
Strength2=Roll()
Skill2=Roll()
print("Calculating please wait...")
time.sleep(3)
Line1=Name1+" the "+Race1+" has a strength of "+str(Strength1)+" and a skill of "+str(Skill1)
Line2=Name2+" the "+Race2+" has a strength of "+str(Strength2)+" and a skill of "+str(Skill2)
print(Line1)
print(Line2)
Save=input("Do you want to save them? yes/no ")
if Save.lower()!="no":
    File=open("Task2.txt","w")
    File.write(Line1+"\n")
    File.write(Line2+"\n")
    File.close()
    print("Saved sucessfully")
#: one-roll-shared: Strength2=Roll()\nSkill2=Roll() => Strength2=Skill2=Roll()
#: wrong-name: Line2=Name2 => Line2=Name1
#: write-with-commas: +"\\n") => ,"\\n")
