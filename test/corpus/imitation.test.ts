import { expect, it } from 'vitest';
import { exerciseOf } from '../support/course.ts';
import { markAtExercises, runJobs } from './course/mark-jobs.ts';
import { each, markAll } from './marking.ts';

const roller = (opening: string, lowest = '1') => `import os, random, sys
${opening}
while True:
    n = input("4, 6 or 12 sides? ")
    if n in ("4", "6", "12"):
        print(f"{n} sided dice thrown, score {random.randint(${lowest}, int(n))}")
`;

/** Each of these works on Windows or in IDLE, and goes wrong here. The second item is what the verdict must name. */
const rightElsewhere = {
  'colours-in-idle': [
    roller(`try:
    pen = sys.stdout.shell
except AttributeError:
    raise RuntimeError("Run this in IDLE")`),
    'sys.stdout.shell at line 3',
  ],
  'tagged-in-idle': [roller('sys.stdout.write("Dice", "KEYWORD")'), 'sys.stdout.write'],
  'only-in-idle': [roller('if "idlelib" not in sys.modules: 1 / 0'), 'sys.modules'],
  'decodes-a-command': [
    roller('import subprocess\nsubprocess.run("whoami", capture_output=True).stdout.decode()'),
    'the command whoami',
  ],
  'reads-a-command': [roller('try: who = os.popen("whoami").read()\nexcept OSError: pass\nwho'), 'os.popen'],
  'command-makes-a-folder': [
    roller('os.system("mkdir saves")\nassert os.path.isdir("saves")'),
    'the command mkdir',
  ],
  'splits-a-path': [roller('print("Hello", os.getcwd().split("\\\\")[2])'), 'os.getcwd at line 2'],
  'splits-it-later': [
    roller(`def here(): return os.path.abspath(__file__)
def third(text): return text.split("\\\\")[2]
folder = here()
third(folder)`),
    'os.path.abspath',
  ],
  'own-path': [roller('__file__[: __file__.rindex("\\\\")]'), '__file__'],
  'first-argument': [roller('sys.argv[0].index(":")'), 'sys.argv[0]'],
  drive: [roller('from os.path import splitdrive as split\nsplit("H:\\\\a")[0][0]'), 'os.path.splitdrive'],
  'path-parts': [roller('from pathlib import *\nPath.cwd().parts[3]'), 'pathlib.Path.cwd'],
  'home-drive': [roller('assert os.path.isdir("H:\\\\Computing")'), 'the path H:\\Computing'],
  'date-format': [roller('import time\nint(time.strftime("%#d"))'), 'the date format %#d'],
  'this-year': [roller('from datetime import date\nassert date.today().year > 2010'), 'datetime.date.today'],
  login: [roller('surname = os.getlogin().split(".")[1]'), 'os.getlogin'],
  variable: [roller('print(os.environ["SESSIONNAME"])'), 'os.environ'],
  release: [roller('import platform\nint(platform.release())'), 'platform.release'],
  'key-waiting': [roller('import msvcrt\nassert not (msvcrt.kbhit() or msvcrt.kbhit())'), 'msvcrt.kbhit'],
  sound: [roller('import winsound\nassert winsound.SND_ASYNC'), 'winsound.SND_ASYNC'],
  'console-handle': [
    roller('import ctypes\n{7: 0}[ctypes.windll.kernel32.GetStdHandle(-11)]'),
    'ctypes.windll.kernel32.GetStdHandle',
  ],
  'wrong-value': [roller('lowest = os.getcwd().count(":")', 'lowest'), 'os.getcwd'],
  'in-a-thread': [
    roller('import threading\ndone = []\nthreading.Thread(target=done.append, args=[1]).start()\ndone[0]'),
    'threads',
  ],
};

/** These use something imitated too, but it plainly has no part in a throw of 0. */
const harmless = {
  clears: 'import time\nos.system("cls" if os.name == "nt" else "clear")\ntime.sleep(1)',
  'clears-by-subprocess': 'import subprocess\nclear = lambda: subprocess.call("cls", shell=True)\nclear()',
  'sets-up-the-window': `import ctypes, winsound
os.system("title Dice & color 0a")
ctypes.windll.kernel32.SetConsoleTitleW("Dice")
winsound.Beep(440, 100)
print("=" * os.get_terminal_size().columns)`,
  colours: `from colorama import Fore, init
init()
def slowly(text):
    for letter in text:
        sys.stdout.write(letter)
        sys.stdout.flush()
slowly(Fore.RED + "Dice\\n")`,
  greets: 'print("Hello " + os.getlogin().title(), "in", os.getcwd())',
  'shows-the-date': `from datetime import datetime
now = datetime.now()
print(now.strftime("%d/%m/%Y"), "Morning" if now.hour < 12 else "Hello")`,
  'keeps-a-log': `from pathlib import Path
log = os.path.join(os.path.dirname(os.path.abspath(__file__)), "log.txt")
try: open(log).read()
except FileNotFoundError: pass
if not os.path.exists(log): (Path(__file__).parent / "log.txt").write_text("")`,
};

it('a fail is doubted if something imitated may have caused it, and only then', { timeout: 600_000 }, () => {
  const said = markAll('dice', {
    ...each(rightElsewhere, ([code]) => code),
    ...each(harmless, (opening) => roller(opening, '0')),
    misspelt: roller('os.sytem("cls")'),
    'plain-crash': roller('print(os.getcwd())\nprint("Score " + 1)'),
  });
  expect(said).toEqual({
    ...each(rightElsewhere, ([, what]) => expect.stringContaining(`unsure: It uses ${what}`)),
    ...each(harmless, () => expect.stringMatching(/^fail: .*\b0\b/)),
    misspelt: expect.stringMatching(/^fail: It crashes at line 2/),
    'plain-crash': expect.stringMatching(/^fail: It crashes at line 3/),
  });
});

const doubted = (start: string) => ({ verdict: 'unsure', summary: expect.stringContaining(start) });

it('the rule holds at Dice Cricket and at an exercise that is marked by example', () => {
  const attempts = ['cricket-draw', 'learn-int'].flatMap((exercise) => {
    const { starter } = exerciseOf(exercise);
    const openings = ['os.getcwd().split("\\\\")[2]', 'os.system("cls")'];
    return openings.map((opening) => ({ exercise, code: `import os\n${opening}\n${starter}` }));
  });
  const pair = [doubted('It uses os.getcwd at line 2'), { verdict: 'fail' }];
  expect(markAtExercises(attempts)).toMatchObject([...pair, ...pair]);
});

it("a fail is doubted if the teacher's answer relies on something imitated", () => {
  const filesOf = (year: string) => [
    { name: 'age.py', text: `from datetime import date\nprint("Age", ${year} - int(input("Born? ")))\n` },
  ];
  const example = {
    answer: { main: 'age.py', files: filesOf('date.today().year') },
    words: [],
    uses: [],
    tests: [{ rule: 'It works', replies: [['1980'], ['1991']] }],
  };
  const [marks] = runJobs([{ task: '', example, main: 'age.py', files: filesOf('2026') }]);
  expect(marks).toMatchObject(doubted("The teacher's answer uses datetime.date.today at line 2"));
});
