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
#@ headings: pass
import random
print("Character 1")
st1 = int(input("Strength: "))
sk1 = int(input("Skill: "))
print("Character 2")
st2 = int(input("Strength: "))
sk2 = int(input("Skill: "))
stm = abs(st1 - st2) // 5
skm = abs(sk1 - sk2) // 5
a = random.randint(1, 6)
b = random.randint(1, 6)
print("Character 1 rolled", a)
print("Character 2 rolled", b)
if a > b:
    st1 += stm; sk1 += skm; st2 -= stm; sk2 -= skm
elif b > a:
    st2 += stm; sk2 += skm; st1 -= stm; sk1 -= skm
else:
    print("Draw")
if sk1 < 0: sk1 = 0
if sk2 < 0: sk2 = 0
print("Character 1")
print("Strength:", st1)
print("Skill:", sk1)
print("Character 2")
print("Strength:", st2)
print("Skill:", sk2)
if st1 <= 0: print("Character 1 is dead")
if st2 <= 0: print("Character 2 is dead")
#: swapped fail: "Strength:", st1 => "Strength:", XX && "Strength:", st2 => "Strength:", st1 && XX => st2
#: equals-plus fail: st1 += stm => st1 =+ stm
#: wrong-floored fail: if sk1 < 0: sk1 = 0 => if sk1 < 0: sk2 = 0
#: floor-at-1 fail: if sk1 < 0 => if sk1 <= 1
#: alive-dies fail: if st1 <= 0 => if st1 > 0
#: dies-at-1 fail: <= 0 => <= 1
#: or fail: if st1 <= 0: print("Character 1 is dead")\nif st2 <= 0: print("Character 2 is dead") => if st1 or st2 <= 0: print("Someone is dead")
#: text-zero fail: st1 <= 0 => st1 == "0" && st2 <= 0 => st2 == "0"
#: tie-crash-and-no-floor fail: print("Draw") => print(Draw) && if sk2 < 0: sk2 = 0 => pass
#: branch-crash-and-lives fail: st1 += stm => st1 += stmm && <= 0 => < 0
#: d12-and-tie fail: (1, 6) => (1, 12) && if a > b => if a >= b
#: d4-and-round fail: (1, 6) => (1, 4) && abs(sk1 - sk2) // 5 => round(abs(sk1 - sk2) / 5)
#: undivided-no-floor fail: ) // 5 => ) && if sk2 < 0: sk2 = 0 => pass
#: float-lives fail: // 5 => / 5 && <= 0 => < 0
#: margin fail: if a > b => if a > b + 1
#: skill-reroll fail: if a > b => if skm == 0: skm = random.randint(1, 6)\nif a > b
#: fresh-dice fail: if a > b => if random.randint(1, 6) > random.randint(1, 6) && elif b > a => elif random.randint(1, 6) > random.randint(1, 6)
#: shown-dice-unused fail: rolled", a => rolled", random.randint(1, 6) && rolled", b => rolled", random.randint(1, 6)
#: fixed-skill fail: int(input("Skill: ")) => 10
#: fixed-enemy fail: st2 = int(input("Strength: ")) => st2 = 15 && sk2 = int(input("Skill: ")) => sk2 = 12
#: all-fixed fail: int(input("Skill: ")) => 10 && int(input("Strength: ")) => 14
#: one-die-off fail: b = random.randint(1, 6) => b = random.randint(0, 5)
#: says-who-is-dead pass: print("Skill:", sk2) => print("Skill:", sk2)\nprint("Character 1 dead:", "Y" if st1 <= 0 else "N")
#: explains-death pass: print("Skill:", sk2) => print("Skill:", sk2)\nprint("Remember that Character 1 dies if strength runs out")
#: from-zero pass: Character 1 => Character 0 && Character 2 => Character 1
#: rethrow unsure: print("Character 1 rolled" => while a == b:\n    a = random.randint(1, 6); b = random.randint(1, 6)\nprint("Character 1 rolled"
#: dead-wins fail: 1 is dead => 1 wins the game && 2 is dead => 2 wins the game
#@ columns: pass
import random
n1 = input("Name of the first fighter: ")
n2 = input("Name of the second fighter: ")
s = [int(input(n + "'s strength: ")) for n in (n1, n2)]
k = [int(input(n + "'s skill: ")) for n in (n1, n2)]
m, o = abs(s[0] - s[1]) // 5, abs(k[0] - k[1]) // 5
a, b = random.randint(1, 6), random.randint(1, 6)
w = (a > b) - (a < b)
s = [s[0] + w * m, s[1] - w * m]
k = [max(0, k[0] + w * o), max(0, k[1] - w * o)]
print("         |", n1, "|", n2)
print("-" * 30)
print("Dice     |", a, "|", b)
print("Strength |", s[0], "|", s[1])
print("Skill    |", k[0], "|", k[1])
if s[0] < 1: print(n1, "died")
if s[1] < 1: print(n2, "died")
#: crossed fail: k[0], "|", k[1] => k[1], "|", k[0]
#@ rows: pass
import random
class Character:
    def __init__(self):
        self.name = input("Name: ")
        self.strength = int(input("Strength (1-100): "))
        self.skill = int(input("Skill (1-100): "))
    def hit(self, s, k):
        self.strength += s
        self.skill = max(0, self.skill + k)
a, b = Character(), Character()
s, k = abs(a.strength - b.strength) // 5, abs(a.skill - b.skill) // 5
x, y = random.randint(1, 6), random.randint(1, 6)
if x > y: a.hit(s, k); b.hit(-s, -k)
if y > x: b.hit(s, k); a.hit(-s, -k)
print("Name    Strength  Skill  Status")
for c in (a, b):
    print(c.name, c.strength, c.skill, "OK" if c.strength > 0 else "DEAD")
#: crossed fail: c.strength, c.skill, => c.skill, c.strength,
#@ in-function: pass
import random
def fight(s1, k1, s2, k2):
    m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
    a, b = random.randint(1, 6), random.randint(1, 6)
    w = (a > b) - (a < b)
    s1, k1, s2, k2 = s1 + w * m, max(0, k1 + w * o), s2 - w * m, max(0, k2 - w * o)
    print("Player 1 goes to strength", s1, "and skill", k1)
    print("Player 2 goes to strength", s2, "and skill", k2)
    if s1 <= 0: print("Player 1 dies")
    if s2 <= 0: print("Player 2 dies")
    return s1, k1, s2, k2
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
s1, k1, s2, k2 = fight(s1, k1, s2, k2)
print("Player 1: strength", s1, "skill", k1)
print("Player 2: strength", s2, "skill", k2)
#: lost fail: s1, k1, s2, k2 = fight => fight
#: recap pass: s1, k1, s2, k2 = fight => fight && : strength" =>  started with strength"
#: recap-heading pass: s1, k1, s2, k2 = fight(s1, k1, s2, k2) => fight(s1, k1, s2, k2)\nprint("Before the fight:")
#@ death-match: pass
import random, time
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
n = 0
while s1 > 0 and s2 > 0:
    n += 1
    m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
    a, b = random.randint(1, 6), random.randint(1, 6)
    w = (a > b) - (a < b)
    s1, k1, s2, k2 = s1 + w * m, max(0, k1 + w * o), s2 - w * m, max(0, k2 - w * o)
    print("Round", n, "P1 strength", s1, "skill", k1, "P2 strength", s2, "skill", k2)
    if m == 0: break
if s1 <= 0: print("P1 is dead")
elif s2 <= 0: print("P2 is dead")
else: print("Stalemate")
#: forever fail: if m == 0: break => time.sleep(1)
#: only-equal fail: if m == 0 => if s1 == s2
#: capped pass: if m == 0 => if n == 100
#: capped-high pass: if m == 0 => if n == 1000
#: asks pass: if m == 0: break => if input("Carry on? y/n ") != "y": break
#: early-stalemate unsure:     a, b = =>     if m == 0: break\n    a, b =
#: three-rounds-end-only pass: while s1 > 0 and s2 > 0 => while s1 > 0 and s2 > 0 and n < 3 &&     print("Round", n, "P1 strength", s1, "skill", k1, "P2 strength", s2, "skill", k2)\n    if m == 0: break => print("P1 strength", s1, "skill", k1, "P2 strength", s2, "skill", k2)
#@ dice-then-stats: pass
import random
s1, k1, s2, k2 = [int(input(p)) for p in ("P1 strength ", "P1 skill ", "P2 strength ", "P2 skill ")]
for turn in range(10):
    a, b = random.randint(1, 6), random.randint(1, 6)
    print("P1 has strength", s1, "and skill", k1)
    print("P2 has strength", s2, "and skill", k2)
    if s1 <= 0 or s2 <= 0:
        print("P1" if s1 <= 0 else "P2", "has died")
        break
    m, o, w = abs(s1 - s2) // 5, abs(k1 - k2) // 5, (a > b) - (a < b)
    s1, k1, s2, k2 = s1 + w * m, max(0, k1 + w * o), s2 - w * m, max(0, k2 - w * o)
#: by-four fail: s2) // 5 => s2) // 4
#@ only-what-changed: pass
import random
n = [input("Name 1: "), input("Name 2: ")]
v = {x: [int(input(p + " " + x + ": ")) for p in n] for x in ("strength", "skill")}
r = [random.randint(1, 6), random.randint(1, 6)]
if r[0] == r[1]:
    print("Nothing happens")
else:
    w = r.index(max(r))
    for x in v:
        m = abs(v[x][0] - v[x][1]) // 5
        if m > 0:
            v[x][w] += m
            v[x][1 - w] = max(0, v[x][1 - w] - m)
            print(n[w] + "'s", x, "goes up by", m, "to", v[x][w])
            print(n[1 - w] + "'s", x, "goes down by", m, "to", v[x][1 - w])
    if v["strength"][1 - w] == 0: print(n[1 - w], "is dead")
#: skips-one fail: m > 0 => m > 1
#: winner-only unsure:             print(n[1 - w] + "'s", x, "goes down by", m, "to", v[x][1 - w])\n => 
#: winner-only-wrong fail:             print(n[1 - w] + "'s", x, "goes down by", m, "to", v[x][1 - w])\n =>  && // 5 => // 2
#@ winner-and-loser: pass
import random
a = [int(input("Character one strength: ")), int(input("Character one skill: "))]
b = [int(input("Character two strength: ")), int(input("Character two skill: "))]
m, o = abs(a[0] - b[0]) // 5, abs(a[1] - b[1]) // 5
x, y = random.randint(1, 6), random.randint(1, 6)
if x != y:
    w, l = (a, b) if x > y else (b, a)
    print("Character", "one" if x > y else "two", "wins!")
    print("The winner's strength is", w[0] + m, "and skill is", w[1] + o)
    print("The loser's strength is", l[0] - m, "and skill is", max(0, l[1] - o))
    if l[0] - m <= 0: print("The loser dies")
#: roles-crossed fail: The winner's => The XX && The loser's => The winner's && XX => loser's
#: story pass: print("The loser's strength is", l[0] - m, "and skill is", => print("Character", "one" if x > y else "two", "knocks them down to", l[0] - m, "strength and skill of",
#: was pass: w[0] + m, "and => w[0] + m, "(was", w[0], ") and
#: unnamed pass: The winner's strength => Strength && The loser's strength => Strength
#@ view-from-menu: pass
import random
c = []
while True:
    pick = input("1. Enter characters\n2. Fight\n3. View stats\n4. Quit\nChoice: ")
    if pick == "1":
        c = [[input("Name: "), int(input("Strength: ")), int(input("Skill: "))] for i in range(2)]
    elif pick == "2" and c:
        m, o = abs(c[0][1] - c[1][1]) // 5, abs(c[0][2] - c[1][2]) // 5
        a, b = random.randint(1, 6), random.randint(1, 6)
        w = (a > b) - (a < b)
        for p, way in zip(c, (w, -w)):
            p[1] += way * m
            p[2] = max(0, p[2] + way * o)
            if p[1] <= 0: print(p[0], "has died")
    elif pick == "3":
        for p in c: print(p[0], "strength", p[1], "skill", p[2])
    elif pick == "4":
        break
#: no-floor fail: max(0, p[2] + way * o) => p[2] + way * o
#@ github: pass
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
#: text-order fail: int(a) > int(b) => a > b
#: equal-crash fail:         d = 0\n => 
#: raises pass:     if int(a) > int(b) =>     if max(int(a), int(b)) > 25: raise ValueError("Too high")\n    if int(a) > int(b)
#: no-skill-left pass: print("Skill =", max(sk, 0)) => print("Skill = " + str(sk) if sk > 0 else "No skill left")
#@ rolled: unsure
import random
def make():
    return 10 + random.randint(1, 12) // random.randint(1, 4)
n1, n2 = input("Name 1: "), input("Name 2: ")
s1, k1, s2, k2 = make(), make(), make(), make()
print(n1, "strength", s1, "skill", k1)
print(n2, "strength", s2, "skill", k2)
m, o = abs(s1 - s2) // 5, abs(k1 - k2) // 5
a, b = random.randint(1, 6), random.randint(1, 6)
w = (a > b) - (a < b)
for n, s, k in ((n1, s1 + w * m, k1 + w * o), (n2, s2 - w * m, k2 - w * o)):
    print(n, "is dead" if s <= 0 else f"now has strength {s} and skill {max(k, 0)}")
#: signed fail: abs(k1 - k2) => (k1 - k2)
#: tie fail: (a > b) - => (a >= b) -
#: other-order fail: s1, k1, s2, k2 = => s1, s2, k1, k2 = && s2 - w * m => s2
#: loaded unsure: make(), make(), make(), make() => map(int, open("characters.txt").read().split())
#: loaded-or-typed pass: s1, k1, s2, k2 = make(), make(), make(), make() => try:\n    s1, k1, s2, k2 = map(int, open("characters.txt").read().split())\nexcept FileNotFoundError:\n    s1, k1, s2, k2 = [int(input(n + x)) for n in (n1, n2) for x in (" strength: ", " skill: ")]
#@ one-chain-of-tests: pass
import random
names = [input("First name: "), input("Second name: ")]
strength = [int(input(n + "'s strength: ")) for n in names]
skill = [int(input(n + "'s skill: ")) for n in names]
dice = [random.randint(1, 6), random.randint(1, 6)]
if dice[0] != dice[1]:
    loser = dice.index(min(dice))
    for values in (strength, skill):
        modifier = abs(values[0] - values[1]) // 5
        values[1 - loser] += modifier
        values[loser] -= modifier
    if strength[loser] <= 0:
        print(names[loser], "has died")
    elif skill[loser] < 0:
        skill[loser] = 0
for i in (0, 1):
    print(names[i], "strength", strength[i], "skill", skill[i])
#: skill-first fail: if strength[loser] <= 0: => if skill[loser] < 0:\n        skill[loser] = 0\n    elif strength[loser] <= 0:
