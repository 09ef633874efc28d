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
