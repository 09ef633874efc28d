from random import randint
print("Charicter maker")
a=randint(1,4)
b=randint(1,12)
c=randint(1,4)
d=randint(1,12)
e=randint(1,4)
f=randint(1,12)
g=randint(1,4)
h=randint(1,12)
st1=int(b/a)+10
sk1=int(d/c)+10
st2=int(f/e)+10
sk2=int(h/g)+10
print("first one: strength",st1,"skill",sk1)
print("second one: strength",st2,"skill",sk2)
n1=input("now give the first one a name ")
n2=input("now give the second one a name ")
text=open("myfile.txt","w")
text.write(str([n1,st1,sk1]))
text.write(str([n2,st2,sk2]))
text.close()
#: same-dice-reused: sk2=int(h/g)+10 => sk2=int(f/e)+10 && sk1=int(d/c)+10 => sk1=int(b/a)+10
#: one-character-stored: text.write(str([n2,st2,sk2]))\n => 
#: opened-for-reading: text=open("myfile.txt","w") => text=open("myfile.txt","r")
