import random
import time
name1=input("Player 1 name: ")
strength1=int(input("Player 1 strength: "))
skill1=int(input("Player 1 skill: "))
name2=input("Player 2 name: ")
strength2=int(input("Player 2 strength: "))
skill2=int(input("Player 2 skill: "))
if strength1>strength2:
    strmod=(strength1-strength2)//5
else:
    strmod=(strength2-strength1)//5
if skill1>skill2:
    skillmod=(skill1-skill2)//5
else:
    skillmod=(skill2-skill1)//5
dice1=random.randint(1,6)
dice2=random.randint(1,6)
print(name1,"rolled",dice1)
time.sleep(1)
print(name2,"rolled",dice2)
if dice1==dice2:
    print("Its a draw nothing happens")
elif dice1>dice2:
    strength1=strength1+strmod
    skill1=skill1+skillmod
    strength2=strength2-strmod
    skill2=skill2-skillmod
else:
    strength2=strength2+strmod
    skill2=skill2+skillmod
    strength1=strength1-strmod
    skill1=skill1-skillmod
if skill1<0:
    skill1=0
if skill2<0:
    skill2=0
print(name1,"now has strength",strength1,"and skill",skill1)
print(name2,"now has strength",strength2,"and skill",skill2)
if strength1<=0:
    print(name1,"has died")
if strength2<=0:
    print(name2,"has died")
#: pasted-modifier: skill1=skill1-skillmod => skill1=skill1-strmod
#: double-equals: skill2=0 => skill2==0
#: alive-at-zero: <=0 => <0
