import random
name1=input("enter the first charecters name ")
name2=input("enter the second charecters name ")

a=random.randint(1,12)
b=random.randint(1,4)
strength1=10+a//b
c=random.randint(1,12)
d=random.randint(1,4)
skill1=10+c//d
e=random.randint(1,12)
f=random.randint(1,4)
strength2=10+e//f
g=random.randint(1,12)
h=random.randint(1,4)
skill2=10+g//h

print(name1,"strenght is",strength1,"and skill is",skill1)
print(name2,"strenght is",strength2,"and skill is",skill2)

file=open("charecters.txt","w")
file.write(name1+" strenght "+str(strength1)+" skill "+str(skill1)+"\n")
file.write(name2+" strenght "+str(strength2)+" skill "+str(skill2)+"\n")
file.close()
#: same-dice-for-skill: skill1=10+c//d => skill1=10+a//b && skill2=10+g//h => skill2=10+e//f
#: saves-first-skill-twice: str(skill2) => str(skill1)
