import random
import time
import math

print("~~~ THE BATTLE OF DOOM MOUNTAIN ~~~")
n1 = input("Name the first warrior: ")
n2 = input("Name the second warrior: ")
st1 = int(input("How strong is " + n1 + "? "))
st2 = int(input("How strong is " + n2 + "? "))
sk1 = int(input("How skillful is " + n1 + "? "))
sk2 = int(input("How skillful is " + n2 + "? "))

stm = math.floor(abs(st1 - st2) / 5)
skm = math.floor(abs(sk1 - sk2) / 5)

print("They draw there swords...")
time.sleep(1)
r1 = random.randint(1, 6)
print(n1, "rolls a", r1)
time.sleep(1)
r2 = random.randint(1, 6)
print(n2, "rolls a", r2)
time.sleep(1)

if r1 > r2:
    print(n1, "lands a mighty blow!")
    st1 += stm
    sk1 += skm
    st2 -= stm
    sk2 -= skm
elif r2 > r1:
    print(n2, "lands a mighty blow!")
    st2 += stm
    sk2 += skm
    st1 -= stm
    sk1 -= skm
else:
    print("The swords clash and nobody is hurt.")

if sk1 < 0:
    sk1 = 0
if sk2 < 0:
    sk2 = 0

print(n1, "now has", st1, "strength and", sk1, "skill")
print(n2, "now has", st2, "strength and", sk2, "skill")
if st1 < 1:
    print(n1, "has been killed! R.I.P")
if st2 < 1:
    print(n2, "has been killed! R.I.P")
#: wrong-modifier-on-skill: sk1 -= skm => sk1 -= stm
#: double-equals-no-clamp:     sk2 = 0 =>     sk2 == 0
