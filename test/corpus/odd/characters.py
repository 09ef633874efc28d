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
#@ with-total: pass
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b, "total", a + b, file=f)
#@ average-hides-slip: fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), 10 + round(random.randint(1, 12) / random.randint(1, 4))
    print(name, a, b, "best", min(a, b), file=f)
#@ rounded-in-file-only: fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = [10 + random.randint(1, 12) / random.randint(1, 4) for j in "ab"]
    print(name, int(a), int(b))
    print(name, round(a), round(b), file=f)
#@ unrounded-on-screen: fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = [10 + random.randint(1, 12) / random.randint(1, 4) for j in "ab"]
    print(name, "strength", a, "skill", b)
    print(name, int(a), int(b), file=f)
#@ unrounded-working: pass
import random
def roll(w):
    x, y = random.randint(1, 12), random.randint(1, 4)
    print(w, "before rounding down is", 10 + x / y)
    return 10 + x // y
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll("Strength"), roll("Skill")
    print(name, "strength", a, "skill", b, file=f)
#@ working-shown: pass
import random
def roll():
    x, y = random.randint(1, 12), random.randint(1, 4)
    print(x, "divided by", y, "is", x / y, "which rounds to", x // y, "and plus 10 is", 10 + x // y)
    return 10 + x // y
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b, file=f)
#@ ratings: pass
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print("Mighty! 5 stars" if a > 15 else "Weak")
    print(name, "strength", a, "skill", b)
    print(name, "the", "Great" if a > 15 else "Small", a, b, file=f)
#@ one-is-special: fail
import random
def roll():
    x, y = random.randint(1, 12), random.randint(1, 4)
    return 10 + (5 if x == 1 else x // y)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b)
    print(name, "strength", a, "skill", b, file=f)
#@ both-d4: fail
import random
def roll():
    return 10 + random.randint(1, 4) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b, file=f)
#@ d6-twice: fail
import random
def roll():
    return 10 + random.randint(1, 6) // random.randint(1, 6)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b, file=f)
#@ stays-in-function: fail
import random
strength = 10
skill = 10
def roll():
    strength = 10 + random.randint(1, 12) // random.randint(1, 4)
    skill = 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    roll()
    print(name, "strength", strength, "skill", skill, file=f)
#@ save-never-called: fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
h = []
def save():
    open("a.txt", "w").write(str(h))
while True:
    h.append((input("Name: "), roll(), roll()))
    print(h[-1])
#@ typed-values: fail
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a = int(input("Strength: "))
    b = int(input("Skill: "))
    print(name, "strength", a, "skill", b, file=f)
#@ seeded: fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    random.seed(3)
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b, file=f)
#@ skill-shown-as-strength: fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", a)
    print(name, "strength", a, "skill", b, file=f)
#@ shows-first-twice: fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
h = []
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    h.append((a, b))
    print(name, "strength", h[0][0], "skill", h[0][1])
    print(name, "strength", a, "skill", b, file=f)
#@ names-changed-over: fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
h = []
for i in (1, 2):
    h.append([input("Name: "), roll(), roll()])
    print("Strength", h[-1][1], "Skill", h[-1][2])
open("a.txt", "w").write(f"{h[1][0]} {h[0][1:]}\n{h[0][0]} {h[1][1:]}")
#@ late-crash: fail
import random
def roll():
    x, y = random.randint(1, 12), random.randint(1, 4)
    return 10 + x / y
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b)
    f.write(name + a + b)
#@ gender-and-slip: fail
import random
def roll():
    x, y = random.randint(1, 12), random.randint(1, 4)
    return 10 + y // x
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    g = input("Boy or girl? ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b)
    print(name, "strength", a, "skill", b, file=f)
#@ r-for-strength: pass
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    while input("Enter R to work out the strength: ") != "R": pass
    a = roll()
    while input("Enter R to work out the skill: ") != "R": pass
    b = roll()
    print(name, "strength", a, "skill", b, file=f)
#@ menu-as-number: fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
c = input("1 Create\n2 Quit\nChoice: ")
if c == 1:
    open("a.txt", "w").write(str([(input("Name: "), roll(), roll()) for i in "ab"]))
#@ no-ten-and-no-names: fail
import random
def roll():
    x, y = random.randint(1, 12), random.randint(1, 4)
    return x // y
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b)
    print(a, b, file=f)
#@ bare-wrong-twice: fail
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a = roll()
    b = 10 + round(random.randint(1, 12) / random.randint(1, 4))
    print(name, a, b, sep=",", file=f)
    print(name, a, b, sep=",", file=f)
#@ yes-for-each: pass
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    if input("Generate the strength? ") == "yes": a = roll()
    if input("Generate the skill? ") == "yes": b = roll()
    print(name, "strength", a, "skill", b, file=f)
#@ total-word: pass
import random
def roll():
    x, y = random.randint(1, 12), random.randint(1, 4)
    print(x, "/", y, "+ 10, total", 10 + x // y)
    return 10 + x // y
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, a, b, sep=",", file=f)
#@ then-a-fight: pass
import random
def roll():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
h = []
f = open("heroes.txt", "w")
for i in range(2):
    name = input("Name: ")
    a, b = roll(), roll()
    print(name, "strength", a, "skill", b)
    print(name, "strength", a, "skill", b, file=f)
    h.append(a)
f.close()
print("Strength modifier", abs(h[0] - h[1]) // 5)
print("Throws", random.randint(1, 6), random.randint(1, 6))
