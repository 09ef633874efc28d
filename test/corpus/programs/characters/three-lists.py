import random
names=[]
strengths=[]
skills=[]
for i in range(2):
    names.append(input("enter name: "))
for i in range(2):
    x=random.randint(1,12)
    y=random.randint(1,4)
    strengths.append(x//y+10)
    z=random.randint(1,12)
    w=random.randint(1,4)
    skills.append(z//w+10)
f=open("attributes.txt","w+")
for j in range(0,2):
    f.write(names[j]+"\n")
    f.write("strength "+str(strengths[j])+"\n")
    f.write("skill "+str(skills[j])+"\n")
f.close()
print("done")
#: leftover-index: skills[j] => skills[i]
#: skips-first: range(0,2) => range(1,2)
#: upside-down: x//y => y//x
#: update-mode: "w+" => "r+"
