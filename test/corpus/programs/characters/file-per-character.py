import random,os
d12=[1,2,3,4,5,6,7,8,9,10,11,12]
d4=[1,2,3,4]
def make(who):
    name=input("what is the name of the "+who+" warrior?\n")
    strenght=10
    skill=10
    strenght=strenght+random.choice(d12)//random.choice(d4)
    skill=skill+random.choice(d12)//random.choice(d4)
    print(name+"'s strenght is",strenght)
    print(name+"'s skill is",skill)
    save=open(name+".txt","w")
    print(name,file=save)
    print("strenght =",strenght,file=save)
    print("skill =",skill,file=save)
    save.close()
os.system("cls")
go=input("Would you like to make your warriors? Y or N ")
if go.lower().startswith("y"):
    make("first")
    make("second")
input("press enter to exit")
#: skill-no-base: skill=skill+random.choice(d12)//random.choice(d4) => skill=random.choice(d12)//random.choice(d4)
#: d6-for-d4: d4=[1,2,3,4] => d4=[1,2,3,4,5,6]
#: skill-not-saved: print("skill =",skill,file=save) => print("skill =",skill)
