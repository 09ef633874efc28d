import random
import time

def slow(text):
    print(text)
    time.sleep(0.7)

def fight(wname, wst, wsk, lname, lst, lsk):
    slow(wname + " is victorius!")
    wst += stmod
    wsk += skmod
    lst -= stmod
    lsk -= skmod
    if lsk < 0:
        lsk = 0
    report(wname, wst, wsk)
    report(lname, lst, lsk)

def report(name, st, sk):
    slow("%s finishes on %s strength and %s skill" % (name, st, sk))
    if st <= 0:
        slow(name + " is no more. They are dead.")

good = input("Name your knight: ")
bad = input("Name your monster: ")
gst = int(input("How strong is " + good + "? "))
bst = int(input("How strong is " + bad + "? "))
gsk = int(input("How skilful is " + good + "? "))
bsk = int(input("How skilful is " + bad + "? "))
stmod = abs(gst - bst) // 5
skmod = abs(gsk - bsk) // 5
input("Press enter to roll for " + good)
g = random.randint(1, 6)
slow("You rolled " + str(g))
input("Press enter to roll for " + bad)
b = random.randint(1, 6)
slow("You rolled " + str(b))
if g > b:
    fight(good, gst, gsk, bad, bst, bsk)
elif b > g:
    fight(bad, bst, bsk, good, gst, gsk)
else:
    slow("Stalemate!")
    report(good, gst, gsk)
    report(bad, bst, bsk)
#: modulo-five: stmod = abs(gst - bst) // 5\nskmod = abs(gsk - bsk) // 5 => stmod = abs(gst - bst) % 5\nskmod = abs(gsk - bsk) % 5
#: winner-skill-unchanged: tmod\n    wsk += skmod\n    l => tmod\n    l
#: floor-is-one: if lsk < 0:\n        lsk = 0 => if lsk < 1:\n        lsk = 1
