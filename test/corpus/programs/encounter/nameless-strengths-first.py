from random import randint
a=int(input("player one strenght? "))
b=int(input("player two strenght? "))
c=int(input("player one skill? "))
d=int(input("player two skill? "))
if a>b:
    m=a-b
else:
    m=b-a
if c>d:
    n=c-d
else:
    n=d-c
m=int(m/5)
n=int(n/5)
x=randint(1,6)
y=randint(1,6)
if x==y:
    print("same number so nothing happens")
if x>y:
    print("player one wins")
    a+=m
    c+=n
    b-=m
    d-=n
if y>x:
    print("player two wins")
    b+=m
    d+=n
    a-=m
    c-=n
if c<0: c=0
if d<0: d=0
print("player one strenght:",a)
print("player two strenght:",b)
print("player one skill:",c)
print("player two skill:",d)
if a<1: print("player one is DEAD")
if b<1: print("player two is DEAD")
#: no-divide: m=int(m/5)\nn=int(n/5)\n => 
#: floor-only-player-one: if d<0: d=0\n => 
#: death-only-exactly-zero: if a<1: print("player one is DEAD")\nif b<1: print("player two is DEAD") => if a==0: print("player one is DEAD")\nif b==0: print("player two is DEAD")
