import random
a=int(input("str 1"))
b=int(input("str 2"))
c=int(input("skill 1"))
d=int(input("skill 2"))
m=abs(a-b)//5
n=abs(c-d)//5
x=random.randint(1,6)
y=random.randint(1,6)
print(x,"v",y)
if x>y:
  a=a+m
  b=b-m
  c=c+n
  d=d-n
if x<y:
  a=a-m
  b=b+m
  c=c-n
  d=d+n
if c<0:c=0
if d<0:d=0
print("p1 str",a,"skill",c)
print("p2 str",b,"skill",d)
if a<=0:print("p1 dead")
if b<=0:print("p2 dead")
#: wrong-indent: c=c-n\n  d=d+n => c=c-n\nd=d+n
#: not-rounded: //5 => /5
#: text-input: d=int(input("skill 2")) => d=input("skill 2")
