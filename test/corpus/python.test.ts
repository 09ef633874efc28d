import { describe, expect, it } from 'vitest';
import { each, markAll } from './marking.ts';

// Each program here is a correct roller with something added, or with another way to throw. They are all marked
// as one class, since Python takes seconds to start.

const roller = (opening: string, thrown = 'score = random.randint(1, n)') => `import random
${opening}
while True:
    n = int(input("4, 6 or 12 sides? "))
    if n in (4, 6, 12):
        ${thrown.replaceAll('\n', '\n        ')}
        print(n, "sided dice thrown, score", score)
`;

const fairThrows = {
  'fraction-first': 'score = int(n * random.random() + 1)',
  'fraction-reversed': 'score = n - int((1 - random.random()) * n)',
  'fraction-in-steps': 'score = int(random.random() * 2 * n / 2) + 1',
  'fraction-divided': 'score = int(random.random() / (1 / n)) + 1',
  'fraction-floored': 'score = int(random.random() * n * 10 // 10) + 1',
  'fraction-compared': 'x = random.random() * n\nscore = sum(x >= edge for edge in range(n))',
  uniform: 'score = int(random.uniform(0, 1) * n) + 1',
  'uniform-rounded': 'score = round(random.uniform(0.5, n + 0.5))',
  keywords: 'score = random.randint(a=1, b=float(n))',
  'even-weights': 'score = random.choices(population=range(1, n + 1), weights=[1 / n] * n)[0]',
  'sampled-set': 'score = random.sample(set(range(1, n + 1)), k=1)[0]',
  'sampled-whole': 'score = random.sample(range(1, n + 1), n)[-1]',
  'shuffled-last': 'faces = list(range(1, n + 1))\nrandom.shuffle(faces)\nscore = faces[-1]',
  'shuffled-then-chosen':
    'faces = list(range(1, n + 1))\nrandom.shuffle(faces)\nscore = random.choice(faces)',
  'fresh-seed': 'random.seed()\nscore = random.randint(1, n)',
  'clock-seed': 'import time\nrandom.seed(int(time.time()))\nscore = random.randint(1, n)',
  'date-seed': 'import datetime\nrandom.seed(datetime.datetime.now())\nscore = random.randint(1, n)',
  'random-pause': 'import time\ntime.sleep(random.random() * 4)\nscore = random.randint(1, n)',
};

const harmlessOpenings = {
  environment: `import getpass, os, pathlib
from os.path import expanduser
assert os.getenv("username") == os.getlogin() == getpass.getuser()
assert os.path.isdir(os.environ["USERPROFILE"] + "\\\\Desktop") and os.path.isdir(os.path.expandvars("%APPDATA%"))
(pathlib.Path.home() / "Documents" / "a.txt").write_text("x")
assert os.listdir(expanduser("~\\\\documents")) == ["a.txt"]`,
  system: `import os, platform, sys, tempfile
from sys import platform as name
assert (os.name, sys.platform, name, platform.system()) == ("nt", "win32", "win32", "Windows")
tempfile.TemporaryFile().close()`,
  'letter-case': `import os, pathlib, sqlite3
os.makedirs("Saves\\\\Old")
open("saves/old/One.txt", "w").close()
assert os.listdir("SAVES\\\\OLD") == ["One.txt"] and pathlib.Path("saves\\\\old\\\\one.TXT").exists()
os.rename("saves\\\\old\\\\ONE.txt", "Two.txt")
os.remove("two.txt")
assert not os.path.exists("Two.txt") and os.path.basename("a\\\\b.txt") == "b.txt"
sqlite3.connect("Rolls.db").execute("create table t (x)")
sqlite3.connect("rolls.DB").execute("select * from t")`,
  drives: `import os
open("H:\\\\Year 10\\\\a.txt", "w").write("x")
os.mkdir("N:\\\\Work\\\\New")
os.chdir("h:/year 10")
assert open("A.txt").read() == "x"`,
  encodings: `open("a", "w").write("£\\n")
assert open("a", "rb").read() == b"\\xa3\\r\\n" and open("a", encoding="mbcs").read() == "£\\n"
assert "é".encode("oem") == b"\\x82"`,
  reconfigured: `import sys
sys.stdout.reconfigure(encoding="utf-8")
sys.stdin.reconfigure(encoding="utf-8")
assert sys.stdout.isatty() and sys.stdin.isatty()`,
  detached: 'import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")',
  'codec-writer': 'import codecs, sys\nsys.stdout = codecs.getwriter("utf-8")(sys.stdout.buffer)',
  reopened: 'import sys\nsys.stdout = open(sys.stdout.fileno(), "w", encoding="utf-8")',
  'stdin-lines': `import sys
def input(prompt):
    print(prompt)
    return next(iter(sys.stdin))`,
  'logged-to-screen': `import logging, sys
logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
def print(*words): logging.info(" ".join(map(str, words)))`,
  'logged-to-file': `import logging
logging.basicConfig(filename="log.txt")
logging.error("x")
assert len(open("log.txt").readlines()) == 1`,
  clocks: `import datetime, threading, time
for read in (time.time, time.monotonic, time.perf_counter, time.process_time):
    end = read() + 5
    while read() < end: pass
end = time.time_ns() + 5 * 10**9
while time.time_ns() < end: pass
end = datetime.datetime.now() + datetime.timedelta(seconds=5)
while datetime.datetime.now() < end: pass
threading.Event().wait(5)
before = time.time()
time.sleep(60)
assert 60 <= time.time() - before < 61`,
  threads: `import threading, time
done = []
worker = threading.Thread(target=done.append, args=[1])
worker.start()
worker.join()
threading.Timer(1, done.append, [2]).start()
time.sleep(2)
assert done == [1, 2]`,
  cosmetic: `import ctypes, msvcrt, os, winsound
from colorama import Fore, init
from termcolor import cprint
init(autoreset=True)
ctypes.windll.kernel32.SetConsoleTitleW("Dice")
winsound.Beep(440, 100)
cprint(Fore.RED + "Press any key to start", "red")
msvcrt.getch()
os.system("pause")`,
  'unused-imports': `import pygame, matplotlib.pyplot as plt
from tkinter import *
from turtle import speed
try:
    import numpy
except ImportError:
    numpy = None
assert numpy is None`,
  chance: `while random.random() > 0.1: pass
assert len({random.random() for _ in range(9)}) == 9 and len(set(random.sample(range(500), 40))) == 40
confetti = [random.choice("*+.") for _ in range(3000)]`,
  leftovers: `import decimal, json, math, os, string, sys
assert not hasattr(math, "left") and "LEFT" not in os.environ and sys.getrecursionlimit() == 1000
assert decimal.getcontext().prec == 28
math.left = os.environ["LEFT"] = json.dumps = "x"
sys.setrecursionlimit(50)
decimal.getcontext().prec = 2`,
  'plain-leftovers': `import math, os, string, sys
assert not hasattr(math, "left") and "LEFT" not in os.environ and string.digits != "x"
math.left = os.environ["LEFT"] = string.digits = "x"`,
};

/** Each opening, with the line at which it crashes and the start of its hint. */
const crashes = {
  'sleep-text': ['import time; time.sleep("1")', 2, 'text is used as a number. Turn'],
  'sleep-negative': ['import time; time.sleep(-1)', 2, 'ValueError: sleep length must be non-negative'],
  'input-twice': ['input("Hello", "you")', 2, 'input() takes one piece'],
  'system-number': ['import os; os.system(1)', 2, 'TypeError: system() argument'],
  'randint-alone': ['random.randint(6)', 2, 'randint() is given too few'],
  'choice-number': ['random.choice(6)', 2, "TypeError: object of type 'int' has no len()"],
  'shuffle-range': ['random.shuffle(range(6))', 2, "TypeError: 'range' object does not support"],
  'sample-too-many': ['random.sample([1, 2], 3)', 2, 'ValueError: Sample larger'],
  'misspelt-member': ['import time; time.slep(1)', 2, 'time has no slep'],
  'capital-import': ['import Time', 2, 'Python has no module called Time'],
  'blank-rows': [
    'import csv\nwith open("a", "w") as f: csv.writer(f).writerow("ab")\n[r[0] for r in csv.reader(open("a"))]',
    4,
    'there is no item',
  ],
  'endless-repr': ['class A:\n  def __repr__(self): return repr([self])\nrepr(A())', 3, 'a function keeps'],
  'endless-property': ['class A:\n  @property\n  def x(self): return self.x\nA().x', 4, 'a function keeps'],
  'endless-lambda': ['f = lambda x: list(map(f, [x]))\nf(1)', 2, 'a function keeps'],
  'raised-limit': ['import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()', 4, 'a function keeps'],
};

const lacking = 'It needs something that the embedded Python lacks';
const undecided = {
  'same-seed': [
    `a, b = random.Random("x"), random.Random("x")
assert [a.random(), a.choice("abc")] == [b.random(), b.choice("abc")]`,
    'It seeds its dice',
  ],
  'used-import': [
    'from numpy import sort\ntry: sort([])\nexcept: pass',
    'It needs a module that is not here',
  ],
  'used-star': ['from turtle import *\nforward(1)', 'It needs a module that is not here'],
  removed: ['from fractions import gcd', lacking],
  'removed-alias': ['import collections; collections.Mapping', lacking],
  'removed-float': ['import math; math.factorial(4.0)', 'It may have worked in an older Python'],
  emoji: ['open("a", "w").write("🎲")', 'Whether it crashes depends on the encoding'],
  'side-by-side': ['import threading; threading.Thread(target=print).start()', lacking],
  'event-loop': ['import asyncio; asyncio.run(asyncio.sleep(0))', lacking],
  restart: ['import os; os.system("python dice.py")', lacking],
};

const repeated = {
  'text-seed': 'random.seed("dice")\nscore = random.randint(1, n)',
  'new-generator': 'score = int(random.Random(3).random() * n) + 1',
};

const passes = () => 'pass: Every rule holds.';

describe("the marker's Python", () => {
  it('behaves as it would on Windows, with real errors and truthful dice', { timeout: 600_000 }, () => {
    const said = markAll('dice', {
      ...each({ ...fairThrows, ...repeated }, (thrown) => roller('', thrown)),
      ...each(harmlessOpenings, roller),
      ...each({ ...crashes, ...undecided }, ([opening]) => roller(opening)),
    });
    expect(said).toEqual({
      ...each({ ...fairThrows, ...harmlessOpenings }, passes),
      ...each(repeated, () => expect.stringMatching(/^fail: .*(?:never changes|seed)/)),
      ...each(crashes, ([, line, hint]) =>
        expect.stringContaining(`fail: It crashes at line ${line}: ${hint}`),
      ),
      ...each(undecided, ([, reason]) => expect.stringContaining(`unsure: ${reason}`)),
    });
  });

  it('keeps what a program saves as it ends, and only that', { timeout: 600_000 }, () => {
    const maker = (ending: string) => `import atexit, os, random, sys
text = ""
for _ in range(2):
    name = input("Name? ")
    strength, skill = [10 + random.randint(1, 12) // random.randint(1, 4) for _ in range(2)]
    text += f"{name}: strength {strength}, skill {skill}\\n"
print(text)
def save(): open("out.txt", "w").write(text)
${ending}
`;
    const saving = {
      handler: 'atexit.register(save)\nsys.exit("Goodbye")',
      'left-open': 'file = open("out.txt", "w")\nfile.write(text)\nquit()',
      destructor: 'class Saver:\n    def __del__(self): save()\nsaver = Saver()',
      timer: 'import threading\nthreading.Timer(10, save).start()',
      logged:
        'import logging\nlogging.basicConfig(filename="out.log", format="%(message)s")\nlogging.error(text)',
    };
    const failing = {
      'handler-crashes': 'atexit.register(lambda: 1 / 0)\nsave()',
      'never-flushed': 'file = open("out.txt", "w")\nfile.write(text)\nos._exit(0)',
    };
    expect(markAll('characters', each({ ...saving, ...failing }, maker))).toEqual({
      ...each(saving, passes),
      'handler-crashes': 'fail: It crashes at line 9: it divides by 0.',
      'never-flushed': expect.not.stringMatching(/^pass/),
    });
  });
});
