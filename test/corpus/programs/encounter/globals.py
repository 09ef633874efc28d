from random import randint
def setup():
    global st1, sk1, st2, sk2
    st1 = int(input("Enter character 1's strength "))
    sk1 = int(input("Enter character 1's skill "))
    st2 = int(input("Enter character 2's strength "))
    sk2 = int(input("Enter character 2's skill "))
def mods():
    global stm, skm
    stm = int(abs(st1 - st2) / 5)
    skm = int(abs(sk1 - sk2) / 5)
def fight():
    global st1, sk1, st2, sk2
    r1 = randint(1,6)
    r2 = randint(1,6)
    print("The dice say", r1, "and", r2)
    if r1 > r2:
        st1 += stm; sk1 += skm
        st2 -= stm; sk2 -= skm
    if r2 > r1:
        st2 += stm; sk2 += skm
        st1 -= stm; sk1 -= skm
def fixskill():
    global sk1, sk2
    if sk1 < 0: sk1 = 0
    if sk2 < 0: sk2 = 0
def results():
    print("Character 1 strength:", st1, "skill:", sk1)
    print("Character 2 strength:", st2, "skill:", sk2)
    if st1 < 1: print("Character 1 is dead")
    if st2 < 1: print("Character 2 is dead")
setup()
mods()
fight()
fixskill()
results()
#: never-called: fight()\nfixskill() => fight()
#: missing-global: fight():\n    global st1, sk1, st2, sk2 => fight():
#: tie-goes-to-two: if r2 > r1: => else:
