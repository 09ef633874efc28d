import random
you = input("What is your name? ")
print("Hello", you)
f = open("chars.txt", "a")
for n in ("first", "second"):
    name = input("Please name your " + n + " character ")
    st = 10 + random.randint(1, 12) // random.randint(1, 4)
    sk = 10 + random.randint(1, 12) // random.randint(1, 4)
    print(you, "your character", name, "has", st, "strength and", sk, "skill")
    f.write("%s %d %d\n" % (name, st, sk))
