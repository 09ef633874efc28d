import random
str1=int(input("character 1 strength "))
skill1=int(input("character 1 skill "))
str2=int(input("character 2 strength "))
skill2=int(input("character 2 skill "))
if str1>str2:
    strmod=(str1-str2)//5
else:
    strmod=(str2-str1)//5
if skill1>skill2:
    skillmod=(skill1-skill2)//5
else:
    skillmod=(skill2-skill1)//5
dice1=random.randint(1,6)
dice2=random.randint(1,6)
print("character 1 roled",dice1)
print("character 2 roled",dice2)
if dice1==dice2:
    print("its a draw")
elif dice1>dice2:
    print("character 1 wins")
    str1=str1+strmod
    skill1=skill1+skillmod
    str2=str2-strmod
    skill2=skill2-skillmod
else:
    print("character 2 wins")
    str2=str2+strmod
    skill2=skill2+skillmod
    str1=str1-strmod
    skill1=skill1-skillmod
if skill1<0:
    skill1=0
if skill2<0:
    skill2=0
print("character 1 strength is",str1,"and skill is",skill1)
print("character 2 strength is",str2,"and skill is",skill2)
if str1<=0:
    print("character 1 is dead")
if str2<=0:
    print("character 2 is dead")
#: survives-on-zero: <=0: => <0:
#: missing-brackets: (str2-str1)//5 => str2-str1//5 && (str1-str2)//5 => str1-str2//5
