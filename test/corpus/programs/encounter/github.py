import random, math
def diff(a, b, what):
    if int(a) > int(b):
        d = int(a) - int(b)
    elif int(a) == int(b):
        print("The", what, "values are the same so the modifier is 0")
        d = 0
    else:
        d = int(b) - int(a)
    return math.floor(d / 5)
again = "y"
while again == "y":
    c1 = input("What is character 1's name? ")
    c2 = input("What is character 2's name? ")
    st1 = input("What is " + c1 + "'s strength? ")
    st2 = input("What is " + c2 + "'s strength? ")
    stm = diff(st1, st2, "strength")
    sk1 = input("What is " + c1 + "'s skill? ")
    sk2 = input("What is " + c2 + "'s skill? ")
    skm = diff(sk1, sk2, "skill")
    st1, st2, sk1, sk2 = int(st1), int(st2), int(sk1), int(sk2)
    d1 = random.randint(1, 6); print(c1, "rolled a", d1)
    d2 = random.randint(1, 6); print(c2, "rolled a", d2)
    if d1 > d2:
        print(c1, "gets", stm, "strength and", skm, "skill from", c2)
        st1 += stm; sk1 += skm; st2 -= stm; sk2 -= skm
    if d2 > d1:
        print(c2, "gets", stm, "strength and", skm, "skill from", c1)
        st2 += stm; sk2 += skm; st1 -= stm; sk1 -= skm
    for c, st, sk in ((c1, st1, sk1), (c2, st2, sk2)):
        if st <= 0:
            print(c, "has died :(")
        else:
            print(c + "'s stats are now:")
            print("Strength =", st)
            print("Skill =", max(sk, 0))
    again = input("Play again? (y/n) ")
#: text-order: int(a) > int(b) => a > b
#: equal-crash:         d = 0\n => 
#: raises pass:     if int(a) > int(b) =>     if max(int(a), int(b)) > 25: raise ValueError("Too high")\n    if int(a) > int(b)
#: no-skill-left pass: print("Skill =", max(sk, 0)) => print("Skill = " + str(sk) if sk > 0 else "No skill left")
