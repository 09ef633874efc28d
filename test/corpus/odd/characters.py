#@ user-name-first: pass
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
#@ first-and-last-names: pass
import random
def one():
    first = input("First name: ")
    last = input("Surname: ")
    age = int(input("Age: "))
    gender = input("Male or female? ")
    return [first, last, age, gender] + [10 + random.randint(1, 12) // random.randint(1, 4) for i in range(2)]
open("c.txt", "w").write(str(one()) + "\n" + str(one()))
#@ fixed-names: pass
import random
with open("c.txt", "w") as f:
    for name in ("Gandalf", "Frodo"):
        f.write(name + "'s strength is " + str(10 + random.randint(1, 12) // random.randint(1, 4)) + "\n")
        f.write(name + "'s skill is " + str(10 + random.randint(1, 12) // random.randint(1, 4)) + "\n")
#@ gold-too: pass
import random
with open("c.txt", "w") as f:
    for i in range(int(input("How many characters? "))):
        name = input("Name: ")
        print(name, file=f)
        for a in ("Strength", "Skill"):
            d12, d4 = random.randint(1, 12), random.randint(1, 4)
            print(a, "rolls", d12, d4, file=f)
            print(a, 10 + d12 // d4, file=f)
        print("Gold", random.randint(1, 12) * 10, "Luck", random.randint(1, 6), file=f)
#@ happy-with-it: pass
import random
text = ""
for i in (1, 2):
    name = input("Enter a name for player " + str(i) + ": ")
    while True:
        a = 10 + random.randint(1, 12) // random.randint(1, 4)
        b = 10 + random.randint(1, 12) // random.randint(1, 4)
        print("Strength", a, "mighty" if a > 14 else "puny", "Skill", b)
        if input("Do you want to roll these again? (y/n) ") == "n":
            break
    text += f"{name}|{a}|{b}\n"
if input("Would you like to save? ") == "yes":
    open("out.txt", "w").write(text)
#@ step-by-step-menu: pass
import random
names, stats = [], {}
while True:
    print("1 - Enter names\n2 - Roll strength\n3 - Roll skill\n4 - Write to file\n5 - Exit")
    c = input("Choice: ")
    if c == "1": names = [input("Name one: "), input("Name two: ")]
    if c in "23":
        for n in names:
            stats[n, c] = 10 + random.randint(1, 12) // random.randint(1, 4)
    if c == "4":
        with open("o.txt", "w") as f:
            for n in names: f.write(f"{n} {stats[n, '2']} {stats[n, '3']}\n")
    if c == "5": break
#@ database: pass
import random, sqlite3
db = sqlite3.connect("game.db")
db.execute("create table if not exists hero (name, strength, skill)")
for i in range(2):
    db.execute("insert into hero values (?, ?, ?)", [input("Name: ")] + [10 + random.randint(1, 12) // random.randint(1, 4) for j in range(2)])
db.commit()
#@ redirected: pass
import random, sys
a, b = input("Name 1: "), input("Name 2: ")
sys.stdout = open("out.txt", "w")
print("", a, b, sep="\t")
for label in ("Strength", "Skill"):
    print(label, *[10 + random.randint(1, 12) // random.randint(1, 4) for i in range(2)], sep="\t")
#@ all-three-tasks: pass
import random
def task1():
    print(random.randint(1, int(input("How many sides? "))))
def task2():
    with open("c.txt", "w") as f:
        for i in range(2):
            print(input("Name? "), 10 + random.randint(1, 12) // random.randint(1, 4), 10 + random.randint(1, 12) // random.randint(1, 4), file=f)
def task3():
    print(int(input("Strength? ")))
{"1": task1, "2": task2, "3": task3}[input("Which task do you want to run? 1, 2 or 3: ")]()
#@ name-after-saving-question: pass
import random
for i in range(2):
    s = 10 + random.randint(1, 12) // random.randint(1, 4)
    k = 10 + random.randint(1, 12) // random.randint(1, 4)
    n = input("What would you like to call this character (it is also the file name)? ")
    open(n + ".txt", "w").write("%d\n%d" % (s, k))
#@ never-the-same: pass
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
a = b = None
while a == b:
    a, b = (roll(), roll()), (roll(), roll())
open("c.txt", "w").write(f"{input('Name: ')} {a}\n{input('Name: ')} {b}")
#@ only-one: fail
import random
name = input("Name: ")
open("c.txt", "a").write(f"{name} {10 + random.randint(1, 12) // random.randint(1, 4)} {10 + random.randint(1, 12) // random.randint(1, 4)}\n")
#@ skill-wrong-among-four: fail
import random
def roll(): return random.randint(1, 12) // random.randint(1, 4)
with open("c.txt", "w") as f:
    for i in range(2):
        print(input("Name: "), "Strength", 10 + roll(), "Skill", roll(), "Magic", 10 + roll(), "Speed", 10 + roll(), file=f)
#@ changed-over-in-the-file: fail
import random
with open("c.txt", "w") as f:
    for i in range(2):
        n, s, k = input("Name: "), 10 + random.randint(1, 12) // random.randint(1, 4), 10 + random.randint(1, 12) // random.randint(1, 4)
        print(n, "strength", s, "skill", k)
        print(n, "strength", k, "skill", s, file=f)
#@ carries-over: fail
import random
s = k = 10
with open("c.txt", "w") as f:
    for i in range(2):
        s += random.randint(1, 12) // random.randint(1, 4)
        k += random.randint(1, 12) // random.randint(1, 4)
        print(input("Name: "), s, k, file=f)
#@ rolled-again-for-the-file: fail
import random
def roll(): return 10 + random.randint(1, 12) // random.randint(1, 4)
with open("c.txt", "w") as f:
    for i in range(2):
        n = input("Name: ")
        print(n, "strength", roll(), "skill", roll())
        print(n, "strength", roll(), "skill", roll(), file=f)
#@ one-random-number: fail
import random
with open("c.txt", "w") as f:
    for i in range(2):
        print(input("Name: "), random.randint(10, 22), random.randint(10, 22), file=f)
#@ needs-its-file: unsure
import random
f = open("characters.txt", "r+")
#@ python-2-by-its-first-line: unsure
#!/usr/bin/python2
import random
open("c.txt", "w").write(str([(n, 10 + random.randint(1, 12) / random.randint(1, 4)) for n in "AABB"]))
