from random import randint
a=int(input("p1 strength "))
b=int(input("p1 skill "))
c=int(input("p2 strength "))
d=int(input("p2 skill "))
m=int(abs(a-c)/5)
n=int(abs(b-d)/5)
x=randint(1,6)
y=randint(1,6)
if x>y: a,b,c,d=a+m,b+n,c-m,d-n
elif x<y: a,b,c,d=a-m,b-n,c+m,d+n
print("p1 strength",a,"skill",max(b,0))
print("p2 strength",c,"skill",max(d,0))
if a<1: print("p1 dies")
if c<1: print("p2 dies")
#: tie-wins: x>y => x>=y
#: rounds: m=int( => m=round(
#: no-floor: max(d,0) => d
#: wrong-sign: a-m,b-n => a-m,b+n
