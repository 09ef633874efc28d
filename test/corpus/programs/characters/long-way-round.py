import random
name1 = input("enter the name of charecter 1 ")
name2 = input("enter the name of charecter 2 ")

a = random.randint(1,12)
b = random.randint(1,4)
strength1 = 10 + a//b
c = random.randint(1,12)
d = random.randint(1,4)
skill1 = 10 + c//d
e = random.randint(1,12)
f = random.randint(1,4)
strength2 = 10 + e//f
g = random.randint(1,12)
h = random.randint(1,4)
skill2 = 10 + g//h

print(name1,"has strength",strength1,"and skill",skill1)
print(name2,"has strength",strength2,"and skill",skill2)

file = open("charecters.txt","w")
file.write(name1+" strength "+str(strength1)+" skill "+str(skill1)+"\n")
file.write(name2+" strength "+str(strength2)+" skill "+str(skill2)+"\n")
file.close()
#: same-dice-for-skill: c//d => a//b && g//h => e//f
#: first-strength-saved-twice: str(strength2) => str(strength1)
