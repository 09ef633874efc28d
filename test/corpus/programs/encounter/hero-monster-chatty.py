import random
dice = [1,2,3,4,5,6]
print("hi welcome to hero vs monster")
print("whats the heros strenth")
hs = int(input())
print("whats the heros skill")
hk = int(input())
print("whats the monsters strenth")
ms = int(input())
print("whats the monsters skill")
mk = int(input())
diffrence = abs(hs-ms)
diffrence2 = abs(hk-mk)
mod = diffrence//5
mod2 = diffrence2//5
h = random.choice(dice)
m = random.choice(dice)
print("the hero gets a "+str(h))
print("the monster gets a "+str(m))
if h > m:
    print("the hero won yay")
    hs = hs+mod
    hk = hk+mod2
    ms = ms-mod
    mk = mk-mod2
if h < m:
    print("oh no the monster won")
    ms = ms+mod
    mk = mk+mod2
    hs = hs-mod
    hk = hk-mod2
if h == m:
    print("no one won")
if hk < 0:
    hk = 0
if mk < 0:
    mk = 0
print("heros strenth "+str(hs))
print("heros skill "+str(hk))
print("monsters strenth "+str(ms))
print("monsters skill "+str(mk))
if hs <= 0:
    print("the hero is dead :(")
if ms <= 0:
    print("the monster is dead :)")
#: skill-modifier-from-strength: mod2 = diffrence2//5 => mod2 = diffrence//5
#: loser-gains-strength: hs = hs-mod => hs = hs+mod
