#@ only-the-changes: fail
import random
a, b = int(input("Strength 1: ")), int(input("Strength 2: "))
c, d = int(input("Skill 1: ")), int(input("Skill 2: "))
x, y = random.randint(1, 6), random.randint(1, 6)
print("Player 1 came in with strength", a, "and skill", c)
print("Player 2 came in with strength", b, "and skill", d)
if x != y:
    print("Player", 1 if x > y else 2, "takes", abs(a - b) // 5, "strength and", abs(c - d) // 5, "skill")
#@ you-and-the-enemy: pass
import random
ms = int(input("Please enter your strength "))
mk = int(input("Please enter your skill "))
es = int(input("Please enter the enemy's strength "))
ek = int(input("Please enter the enemy's skill "))
s, k = abs(ms - es) // 5, abs(mk - ek) // 5
me, it = random.randint(1, 6), random.randint(1, 6)
print("You rolled", me, "and the enemy rolled", it)
if me > it:
    print("You win!"); ms += s; mk += k; es -= s; ek -= k
elif it > me:
    print("You lose!"); ms -= s; mk -= k; es += s; ek += k
print("Your strength is now", ms, "and your skill is", max(mk, 0))
print("The enemy's strength is now", es, "and its skill is", max(ek, 0))
if ms <= 0: print("You have died")
if es <= 0: print("You killed the enemy")
#@ stats-at-the-top: pass
import random
n = [input("Name: "), input("Name: ")]
s = [int(input(x + " strength: ")) for x in n]
k = [int(input(x + " skill: ")) for x in n]
while True:
    for i in (0, 1):
        print(n[i], "STR", s[i], "SKL", k[i])
    if min(s) <= 0:
        print(n[s.index(max(s))], "is victorious")
        break
    input("Press enter for the next round")
    a, b = random.randint(1, 6), random.randint(1, 6)
    m, o = abs(s[0] - s[1]) // 5, abs(k[0] - k[1]) // 5
    w = (a > b) - (a < b)
    s = [s[0] + w * m, s[1] - w * m]
    k = [max(0, k[0] + w * o), max(0, k[1] - w * o)]
#@ dice-first: pass
import random
d1 = random.randint(1, 6)
d2 = random.randint(1, 6)
def get(p):
    v = input(p)
    while not v.isdigit() or not 1 <= int(v) <= 30:
        v = input("No. " + p)
    return int(v)
s1, k1, s2, k2 = get("C1 strenght"), get("C1 skill"), get("C2 strenght"), get("C2 skill")
print("C1:", s1, k1, "C2:", s2, k2)
m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
w = (d1 > d2) - (d1 < d2)
s1, s2, k1, k2 = s1 + w * m, s2 - w * m, max(0, k1 + w * o), max(0, k2 - w * o)
print("C1:", s1, k1, "C2:", s2, k2)
print("C1 dies" if s1 <= 0 else "C2 dies" if s2 <= 0 else "No one dies")
#@ leaderboard: pass
import random
p = [[input("Name? "), int(input("Strength? ")), int(input("Skill? "))] for i in range(2)]
m, o = abs(p[0][1] - p[1][1]) // 5, abs(p[0][2] - p[1][2]) // 5
r = [random.randint(1, 6) for i in p]
for i in (0, 1):
    w = (r[i] > r[1 - i]) - (r[i] < r[1 - i])
    p[i][1] += w * m
    p[i][2] = max(0, p[i][2] + w * o)
for place, (n, s, k) in enumerate(sorted(p, key=lambda e: -e[1]), 1):
    print(place, n, s, k, "total", s + k, "\U0001F480" if s <= 0 else "")
#@ quietly-capped: pass
import random
def get(p):
    v = int(input(p))
    if v > 25:
        print("That is a lot, so we will call it 25")
        v = 25
    return v
s1, k1, s2, k2 = get("P1 strength "), get("P1 skill "), get("P2 strength "), get("P2 skill ")
m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
d1, d2 = random.randint(1, 6), random.randint(1, 6)
w = (d1 > d2) - (d1 < d2)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {max(k, 0)}")
#@ rolled-values-only: pass
import random
def get(p):
    while True:
        v = int(input(p + " (10 to 22): "))
        if 10 <= v <= 22: return v
s1, k1, s2, k2 = get("P1 strength"), get("P1 skill"), get("P2 strength"), get("P2 skill")
m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
d1, d2 = random.randint(1, 6), random.randint(1, 6)
w = (d1 > d2) - (d1 < d2)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {max(k, 0)}")
#@ results-after-no: pass
import random
s = [int(input("Strength of fighter %s: " % x)) for x in "AB"]
k = [int(input("Skill of fighter %s: " % x)) for x in "AB"]
while True:
    a, b = random.randint(1, 6), random.randint(1, 6)
    print("Fighter A:", a, "Fighter B:", b)
    m, o, w = abs(s[0] - s[1]) // 5, abs(k[0] - k[1]) // 5, (a > b) - (a < b)
    s, k = [s[0] + w * m, s[1] - w * m], [max(0, k[0] + w * o), max(0, k[1] - w * o)]
    if min(s) <= 0 or input("Fight on? ") != "y":
        break
for i in (0, 1):
    print("Fighter", "AB"[i], s[i], k[i], "alive" if s[i] > 0 else "not alive")
#@ working-shown: pass
import random
n1, n2 = input("Character 1: "), input("Character 2: ")
s1, s2 = map(int, input("Enter both strengths: ").split())
k1, k2 = map(int, input("Enter both skills: ").split())
d1 = random.randint(1, 6); print(n1, "attacks with", d1)
d2 = random.randint(1, 6); print(n2, "attacks with", d2)
m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
print("(", max(s1, s2), "-", min(s1, s2), ") / 5 =", abs(s1 - s2) / 5, "so", m)
def show(w, ws, wk, l, ls, lk):
    print(f"{w} beats {l}")
    print(f"{w}: {ws}+{m}={ws + m} and {wk}+{o}={wk + o}")
    print(f"{l}: {ls}-{m}={ls - m} and {lk}-{o}={max(0, lk - o)}")
    print(f"Is {l} dead? {'Yes' if ls <= m else 'No'}")
if d1 > d2: show(n1, s1, k1, n2, s2, k2)
if d2 > d1: show(n2, s2, k2, n1, s1, k1)
#@ asks-for-each-throw: pass
import random
s1 = int(input("Player 1, what is your strength value? "))
k1 = int(input("Player 1, what is your skill value? "))
s2 = int(input("Player 2, what is your strength value? "))
k2 = int(input("Player 2, what is your skill value? "))
def throw(who):
    while input(who + ", type roll to throw the dice: ") != "roll":
        pass
    n = random.randint(1, 6)
    print("+---+\n| %d |\n+---+" % n)
    return n
a, b = throw("Player 1"), throw("Player 2")
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
if input("Would you like to see the results? (yes/no) ") == "yes":
    for n, s, k in ((1, s1 + w * m, k1 + w * o), (2, s2 - w * m, k2 - w * o)):
        print("Player", n, "\nStrength:-" + str(max(s, 0)), "\nSkill:-" + str(max(k, 0)))
        if s < 1: print("Unlucky, player", n)
#@ lower-throw-wins: fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
a, b = random.randint(1, 6), random.randint(1, 6)
print("P1 rolls", a, "P2 rolls", b)
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a < b) - (a > b)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {max(k, 0)}")
#@ wrong-one-dies: fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, f"strength {s} skill {max(k, 0)}")
    if s <= 0: print("P1 is no more")
#@ dies-of-no-skill: fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, f"strength {s} skill {max(k, 0)}")
    if s <= 0 or k <= 0: print(n, "bites the dust")
#@ death-before-the-change: fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
for n, old, s, k in (("P1", s1, s1 + w * m, k1 + w * o), ("P2", s2, s2 - w * m, k2 - w * o)):
    print(n, f"strength {max(s, 0)} skill {max(k, 0)}", "dead" if old <= 0 else "alive")
#@ rounds-to-nearest: fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = abs(s1 - s2) // 5, round(abs(k1 - k2) / 5), (a > b) - (a < b)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {max(k, 0)}")
#@ no-brackets: fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = max(s1, s2) - min(s1, s2) // 5, max(k1, k2) - min(k1, k2) // 5, (a > b) - (a < b)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {max(k, 0)}")
#@ never-applied: fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
def win(s, k):
    s += abs(s1 - s2) // 5
    k += abs(k1 - k2) // 5
win(s1, k1) if random.randint(1, 6) > random.randint(1, 6) else win(s2, k2)
print("Final scores")
print("P1 strength", s1, "skill", k1)
print("P2 strength", s2, "skill", k2)
#@ equal-strengths-crash: fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
if s1 > s2: m = (s1 - s2) // 5
elif s2 > s1: m = (s2 - s1) // 5
a, b = random.randint(1, 6), random.randint(1, 6)
o, w = abs(k1 - k2) // 5, (a > b) - (a < b)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {max(k, 0)}")
#@ floor-only-if-dead: fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {abs(k)}")
#@ right-working-wrong-result: fail
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {max(k, 0)}")
for n, s, k in (("P1", s1 + 2 * w * m, k1 + w * o), ("P2", s2 - 2 * w * m, k2 - w * o)):
    print(n, f"final strength {s}")
#@ attributes-are-rolled: unsure
import random
s1, s2 = [10 + random.randint(1, 12) // random.randint(1, 4) for i in range(2)]
print(s1, s2, random.randint(1, 6), random.randint(1, 6))
#@ throws-are-typed: unsure
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
print(int(input("P1, what did you roll? ")) > int(input("P2, what did you roll? ")))
#@ loser-then-winner: pass
import random
s1, s2 = int(input("P1 strength ")), int(input("P2 strength "))
print("P1 looks stronger" if s1 > s2 else "P2 is the favourite")
k1, k2 = int(input("P1 skill ")), int(input("P2 skill "))
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
if w: print("Loser:", "P2" if w > 0 else "P1", "Winner:", "P1" if w > 0 else "P2")
for n, by, s, k in (("P1", "P2", s1 + w * m, k1 + w * o), ("P2", "P1", s2 - w * m, k2 - w * o)):
    print(f"Well done {by} {n} died" if s <= 0 else f"{n} strength {s} skill {max(k, 0)}")
#@ window-kept-open: pass
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
a, b = random.randint(1, 6), random.randint(1, 6)
m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
for n, s, k in (("P1", s1 + w * m, k1 + w * o), ("P2", s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"strength {s} skill {max(k, 0)}")
while True: pass
