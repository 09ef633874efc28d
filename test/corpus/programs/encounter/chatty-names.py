import random
import time
print("*** WELCOME TO THE ARENA ***")
n1 = input("Whats the first warriors name? ")
s1 = int(input("What is " + n1 + "'s strenght? "))
k1 = int(input("What is " + n1 + "'s skill? "))
n2 = input("Whats the second warriors name? ")
s2 = int(input("What is " + n2 + "'s strenght? "))
k2 = int(input("What is " + n2 + "'s skill? "))
sdiff = s1 - s2
if sdiff < 0:
    sdiff = s2 - s1
kdiff = k1 - k2
if kdiff < 0:
    kdiff = k2 - k1
smod = sdiff // 5
kmod = kdiff // 5
roll1 = random.randint(1,6)
roll2 = random.randint(1,6)
time.sleep(2)
print(n1, "throws a", roll1)
print(n2, "throws a", roll2)
if roll1 == roll2:
    print("Its a draw, nothing happens")
elif roll1 > roll2:
    print(n1, "wins!!")
    s1 += smod
    k1 += kmod
    s2 -= smod
    k2 -= kmod
else:
    print(n2, "wins!!")
    s2 += smod
    k2 += kmod
    s1 -= smod
    k1 -= kmod
if k1 < 0: k1 = 0
if k2 < 0: k2 = 0
print(n1, "has", s1, "strenght and", k1, "skill")
print(n2, "has", s2, "strenght and", k2, "skill")
if s1 <= 0: print("Oh no", n1, "has died")
if s2 <= 0: print("Oh no", n2, "has died")
#: true-division: kdiff // 5 => kdiff / 5
#: wrong-name: "Oh no", n2 => "Oh no", n1
#: loser-gains: s1 -= smod => s1 += smod
#: pasted-difference: kmod = kdiff => kmod = sdiff
