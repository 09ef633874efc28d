#task 3
import random
import math

st1=int(input("What is charactor ones strength? "))
st2=int(input("What is charactor twos strength? "))
sk1=int(input("What is charactor ones skill? "))
sk2=int(input("What is charactor twos skill? "))

diff=st1-st2
if diff<0:
    diff=diff*-1 #makes it positive
stmod=math.floor(diff/5)
diff2=sk1-sk2
if diff2<0:
    diff2=diff2*-1
skmod=math.floor(diff2/5)

d1=random.randrange(6)+1
d2=random.randrange(6)+1
print("Charactor one got "+str(d1)+" and charactor two got "+str(d2))

if d1>d2:
    st1=st1+stmod
    st2=st2-stmod
    sk1=sk1+skmod
    sk2=sk2-skmod
if d2>d1:
    st1=st1-stmod
    st2=st2+stmod
    sk1=sk1-skmod
    sk2=sk2+skmod
if d1==d2:
    print("Same score so nothing changes")

if sk1<0:
    sk1=0
if sk2<0:
    sk2=0
print("Charactor ones strength is now "+str(st1))
print("Charactor ones skill is now "+str(sk1))
print("Charactor twos strength is now "+str(st2))
print("Charactor twos skill is now "+str(sk2))
if st1<=0:
    print("Charactor one died")
if st2<=0:
    print("Charactor two died")
#: skill-uses-strength-difference: floor(diff2/5) => floor(diff/5)
#: second-death-checks-first: if st2<=0: => if st1<=0:
