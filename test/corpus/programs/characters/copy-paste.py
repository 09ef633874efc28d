import random
import time
name1=input("Player 1 what is your charactor called? ")
name2=input("Player 2 what is your charactor called? ")
print("rolling for",name1)
time.sleep(1)
a=random.randint(1,12)
b=random.randint(1,4)
strength1=10+a//b
c=random.randint(1,12)
d=random.randint(1,4)
skill1=10+c//d
print("strength",strength1,"skill",skill1)
print("rolling for",name2)
time.sleep(1)
e=random.randint(1,12)
f=random.randint(1,4)
strength2=10+e//f
g=random.randint(1,12)
h=random.randint(1,4)
skill2=10+g//h
print("strength",strength2,"skill",skill2)
file=open("charactors.txt","w")
file.write(name1+" strength "+str(strength1)+" skill "+str(skill1)+"\n")
file.write(name2+" strength "+str(strength2)+" skill "+str(skill2)+"\n")
file.close()
#: reused-die: g//h => g//f
#: saves-wrong-skill: str(skill2) => str(skill1)
#: true-division: // => /
