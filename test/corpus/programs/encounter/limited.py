import math
import random

def number(what):
    value = int(input("Enter " + what + ": "))
    while value < 1 or value > 20:
        print("Too big or too small")
        value = int(input("Enter " + what + ": "))
    return value

if input("Start the encounter? Y or N ") != "Y":
    exit()
aStr = number("character one's strength")
bStr = number("character two's strength")
aSk = number("character one's skill")
bSk = number("character two's skill")
if aStr > bStr:
    strMod = math.floor((aStr - bStr) / 5)
else:
    strMod = math.floor((bStr - aStr) / 5)
skMod = math.floor(math.fabs(aSk - bSk) / 5)
input("Character one, press enter to roll")
a = random.randint(1, 6)
print("You got", a)
input("Character two, press enter to roll")
b = random.randint(1, 6)
print("You got", b)
if a > b:
    aStr, aSk, bStr, bSk = aStr + strMod, aSk + skMod, bStr - strMod, bSk - skMod
elif b > a:
    aStr, aSk, bStr, bSk = aStr - strMod, aSk - skMod, bStr + strMod, bSk + skMod
for who, st, sk in (("one", aStr, aSk), ("two", bStr, bSk)):
    if st <= 0:
        print("Character", who, "is out of the game")
    else:
        print("Character", who, "\nNew strength =", st, "\nNew skill =", sk if sk > 0 else 0)
#: no-death: st <= 0 => False
#: lives-at-0: st <= 0 => st < 0
#: skill-from-strength: aSk - bSk => aStr - bStr
#: no-floor: sk if sk > 0 else 0 => sk
#: undivided:  / 5 => 
#: no-gain: aStr + strMod, aSk + skMod => aStr, aSk
#: signed: (bStr - aStr) => (aStr - bStr)
#: tie-wins: elif b > a => elif b >= a
#: wrong-die: b = random.randint(1, 6) => b = random.randint(1, 4)
#: crash: math.fabs => math.abs
