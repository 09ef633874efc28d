#@ menu-in-prompt: pass
import random
def Dice():
    print("Welcome to the dice game")
    UserInput = int(input("Type 1 for a 4 sided dice, 2 for a 6 sided dice and 3 for a 12 sided dice: "))
    if UserInput == 1:
        print("You have rolled a", random.randint(1,4), "on a 4 sided dice")
    elif UserInput == 2:
        print("You have rolled a", random.randint(1,6), "on a 6 sided dice")
    elif UserInput == 3:
        print("You have rolled a", random.randint(1,12), "on a 12 sided dice")
    else:
        print("Invalid")
    again = input("Type 'again' to roll again, or anything else to leave ")
    if again == "again":
        Dice()
Dice()
#@ yes-to-each-die: pass
import random
while True:
    for sides in (4, 6, 12):
        if input("Do you want the %d sided dice? y/n " % sides) == "y":
            print(sides, "sided dice thrown, score", random.randint(1, sides))
#@ confirm-first: pass
import random, time
print("Hi! Press enter to start")
input()
while 1:
    d = input("Pick one [4] [6] [12] ")
    if d not in ("4", "6", "12"):
        continue
    sure = input("You picked " + d + ". Is that correct? ")
    if sure != "yes":
        continue
    for i in (3, 2, 1):
        print(i)
        time.sleep(1)
    input("The " + d + " sided dice landed on " + str(random.randint(1, int(d))) + ". Press enter.")
#@ small-medium-large: pass
import random
while True:
    size = input("Which die: small (4), medium (6) or large (12)? ")
    n = 4 if size == "small" else 6 if size == "medium" else 12
    print("d" + str(n), random.randint(1, n))
#@ priming-read: pass
import random
sides = int(input("Enter the number of sides, or 0 to end: "))
while sides != 0:
    if sides in [4, 6, 12]:
        print("Dice =", sides, " Result =", random.sample(range(1, sides + 1), 1)[0])
    sides = int(input("And the next one? "))
#@ count-for-each-die: pass
import random
go = True
while go:
    sides = int(input("What sided dice would you like to use? "))
    if sides not in (4, 6, 12):
        print("No such dice")
        continue
    n = int(input("How many times do you want to roll it? "))
    print("d%d:" % sides, [random.randint(1, sides) for i in range(n)])
    go = input("Continue? ") in ("y", "Y")
#@ summary-at-the-end: pass
import random
log = []
while True:
    s = input("Sides (4, 6, 12): ")
    if s in ("4", "6", "12"):
        log.append((s, random.randint(1, int(s))))
    if input("Another? y/n ") == "n":
        break
for s, score in log:
    print(s, "sided dice thrown, score", score)
#@ summary-after-quit-word: pass
import random
log = []
while (s := input("Sides (4, 6, 12) or done: ")) != "done":
    if s in ("4", "6", "12"):
        log.append((s, random.randint(1, int(s))))
for s, score in log:
    print(s, "sided dice thrown, score", score)
#@ shuffled: pass
import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        faces = list(range(1, n + 1))
        random.shuffle(faces)
        print(n, "sides:", faces.pop())
#@ remainder: pass
import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(n, "sides:", random.randint(0, 11) % n + 1)
#@ animated: pass
import random
words = "one two three four five six seven eight nine ten eleven twelve".split()
while True:
    n = input("Dice? ")
    if n not in ("4", "6", "12"):
        break
    for frame in range(8):
        print("\r", random.randint(1, int(n)), end="")
    print("\nThe", n, "sided dice says", random.choice(words[:int(n)]))
#@ same-die-then-change: pass
import random
sides = 0
while True:
    while sides not in (4, 6, 12):
        sides = int(input("How many sides on the dice: "))
    print(sides, "sided dice thrown, score", random.randint(1, sides))
    if input("Throw the same dice again? (Y/N) ") == "Y":
        continue
    if input("Throw a different dice? (Y/N) ") == "Y":
        sides = 0
    else:
        break
#@ start-word: pass
import random
start = input("Type START to begin: ")
while start == "START":
    d = input("D4, D6 or D12? ")
    if d == "D4": r = random.randint(1, 4)
    elif d == "D6": r = random.randint(1, 6)
    elif d == "D12": r = random.randint(1, 12)
    else: continue
    print(d, "=", r)
    start = input("Type START to go again, or END to finish: ")
#@ thrown-once: fail
import random
scores = {4: random.randint(1, 4), 6: random.randint(1, 6), 12: random.randint(1, 12)}
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in scores:
        print(n, "sided dice thrown, score", scores[n])
#@ three-goes: fail
import random
for go in range(3):
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", random.randint(1, n))
#@ ten-goes: fail
import random
for go in range(10):
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", random.randint(1, n))
#@ changed-over: fail
import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(random.randint(1, n), "sided dice thrown, score", n)
#@ no-choice: fail
import random
while input("Roll? y/n ") == "y":
    print("You got", random.randint(1, 6))
#@ not-random: fail
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", n // 2)
#@ missing-colon: fail
import random
n = int(input("4, 6 or 12 sides? "))
if n == 4
    print(random.randint(1, 4))
#@ python-2: unsure
import random
n = input("4, 6 or 12 sides? ")
print n, "sided dice thrown, score", random.randint(1, n)
#@ python-2-with-brackets: unsure
import random
n = int(raw_input("4, 6 or 12 sides? "))
print(random.randint(1, n))
#@ java: unsure
import java.util.Random;
public class Dice { public static void main(String[] a) { System.out.println(new Random().nextInt(6)); } }
#@ pseudocode: unsure
INPUT sides
score <- RANDOM(1, sides)
OUTPUT score
#@ never-called: fail
import random
def task1():
    print(random.randint(1, int(input("Sides? "))))
#@ window: unsure
import tkinter
tkinter.Tk().mainloop()
#@ empty: unsure
#@ in-a-folder-of-its-own: pass
#+ Task 1/main.py
from tools import throw
while True:
    n = int(input(open("question.txt").read()))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", throw(n))
#+ Task 1/tools.py
import random
def throw(n): return random.randint(1, n)
#+ Task 1/question.txt
4, 6 or 12 sides?
#@ module-named-like-pythons: unsure
#+ main.py
import numbers
print(numbers.throw(int(input("4, 6 or 12 sides? "))))
#+ numbers.py
import random
def throw(n): return random.randint(1, n)
#@ running-total: pass
import random
total = goes = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        r = random.randint(1, n)
        total += r
        goes += 1
        print("d%d: you rolled %d. Total so far %d, average %.1f" % (n, r, total, total / goes))
#@ score-adds-up: fail
import random
score = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        score += random.randint(1, n)
        print(n, "sided dice thrown, score", score)
#@ score-one-low-total-right: fail
import random
total = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        r = random.randint(1, n)
        total += r
        print(n, "sided dice thrown, score", r - 1, "total", total)
#@ best-so-far-as-score: fail
import random
best = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        best = max(best, random.randint(1, n))
        print(n, "sided dice thrown, score", best)
#@ first-die-named-for-ever: fail
import random
first = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        first = first or n
        print(first, "sided dice thrown, score", random.randint(1, n))
#@ t-to-throw: pass
import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        while input("Press the T key to throw: ").upper() != "T":
            print("Wrong key")
        print(n, "sided dice thrown, score", random.randint(1, n))
#@ seed-at-top: fail
import random
random.seed(1)
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", random.randint(1, n))
#@ seed-by-sides: fail
import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        random.seed(n)
        print(n, "sided dice thrown, score", random.randint(1, n))
#@ score-stays-in-function: fail
import random
score = 0
def roll(n):
    score = random.randint(1, n)
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        roll(n)
        print(n, "sided dice thrown, score", score)
#@ number-against-text: fail
import random
while True:
    n = int(input("4, 6 or 12? "))
    if n == "4" or n == "6" or n == "12":
        print(n, "sided dice thrown, score", random.randint(1, n))
#@ twelve-as-number: fail
import random
while True:
    n = input("4, 6 or 12? ")
    if n == "4" or n == "6" or n == 12:
        print(n, "sided", random.randint(1, int(n)))
#@ or-in-the-check: fail
import random
while True:
    n = int(input("4, 6 or 12? "))
    while n != 4 or n != 6 or n != 12:
        n = int(input("Wrong. 4, 6 or 12? "))
    print(n, "sided dice thrown, score", random.randint(1, n))
#@ all-three-unasked: fail
import random
for n in (4, 6, 12):
    print(n, "sided dice thrown, score", random.randint(1, n))
#@ enter-for-each: fail
import random
for n in (4, 6, 12):
    input("Press enter to roll the %d sided dice" % n)
    print(n, "sided dice thrown, score", random.randint(1, n))
#@ misspelt-main: fail
import random
def main():
    n = int(input("Sides? "))
    print(n, "sided dice thrown, score", random.randint(1, n))
if __name__ == "main":
    main()
#@ greets-and-ends: fail
import random
print("Hello", input("Name? "))
def go():
    n = int(input("Sides? "))
    print(n, "sided dice thrown, score", random.randint(1, n))
    go()
#@ yes-stops-it: fail
import random
again = "y"
while True:
    n = int(input("Which dice (4, 6, 12)? "))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", random.randint(1, n))
    again = input("Roll again? (y/n) ")
    if again == "y":
        break
#@ blank-to-go-on: pass
import random
again = "y"
while True:
    n = int(input("Which dice (4, 6, 12)? "))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", random.randint(1, n))
    again = input("Enter = roll again, anything else = quit ")
    if again != "":
        break
#@ times-then-ends: fail
import random
n = int(input("Sides (4, 6, 12): "))
if n in (4, 6, 12):
    for i in range(int(input("How many rolls? "))):
        print(n, "sided dice thrown, score", random.randint(1, n))
#@ shapes: pass
import random
dice = {"tetrahedron": 4, "cube": 6, "dodecahedron": 12}
while True:
    s = input("Pick tetrahedron, cube or dodecahedron: ")
    if s in dice:
        n = dice[s]
        print(n, "sided dice thrown, score", random.randint(1, n))
#@ else-is-twelve: pass
import random
while True:
    a = input("A) 4 sides  B) 6 sides  C) 12 sides ").upper()
    n = 4 if a == "A" else 6 if a == "B" else 12
    print(n, "sided dice thrown, score", random.randint(1, n))
#@ menu-misses-one: fail
import random
while True:
    a = input("1) 4 sides  2) 6 sides  3) 12 sides ")
    n = {"1": 4, "2": 6, "4": 12}.get(a)
    if n:
        print(n, "sided dice thrown, score", random.randint(1, n))
#@ ten-too: fail
import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 10, 12):
        print(n, "sided dice thrown, score", random.randint(1, n))
#@ crash-on-d12-and-short-d4: fail
import random
while True:
    n = int(input("4, 6 or 12? "))
    if n == 4: print("4 sided, score", random.randint(1, 3))
    if n == 6: print("6 sided, score", random.randint(1, 6))
    if n == 12: print("12 sided, score" + random.randint(1, 12))
#@ never-asks-again: fail
import random
n = int(input("4, 6 or 12? "))
while n in (4, 6, 12):
    print(n, "sided dice thrown, score", random.randint(1, n))
#@ second-try-unchecked: fail
import random
while True:
    n = int(input("4, 6 or 12? "))
    if n not in (4, 6, 12):
        n = int(input("No. 4, 6 or 12? "))
    print(n, "sided dice thrown, score", random.randint(1, n))
#@ next-roll-ready: pass
import random
r = {n: random.randint(1, n) for n in (4, 6, 12)}
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(n, "sided", r[n])
        r[n] = random.randint(1, n)
#@ points: pass
import random
pts = 0
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        r = random.randint(1, n)
        pts += r
        print("The d%d shows %d" % (n, r))
        print("Score:", pts)
#@ random-cheer: pass
import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print(n, "sided dice thrown, score", random.randint(1, n))
        print(["Nice", "Wow", "Cool", "Ha"][random.randint(0, 3)])
#@ total-is-the-word: pass
import random
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        print("You threw the", n, "sided dice. Your total is", random.randint(1, n))
#@ tally: pass
import random
t = {}
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        r = random.randint(1, n)
        t[r] = t.get(r, 0) + 1
        print(n, "sided dice thrown, score", r)
        for k in range(1, 13): print(k, "came up", t.get(k, 0), "times")
#@ answer-thrown-away: unsure
import random
again = "yes"
while again == "yes":
    sides = input("Which dice, 4, 6 or 12? ")
    if sides in ("4", "6", "12"):
        print(sides, "sided dice thrown, score", random.randint(1, int(sides)))
    input("Again? yes/no ")
