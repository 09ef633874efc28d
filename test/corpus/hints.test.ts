import { expect, it } from 'vitest';
import { each, markAll } from './marking.ts';

// The programs really crash, so the hints are tested against the words that this version of Python uses.

const plus = 'text and a number are joined with +';
const unreadable = 'Python cannot read the line';

/** Each row is a hint, a crash that must get it, and a like crash that must not. */
const rows = [
  ['it has curly quotes', 'print(‘Hello’)', 'print(2 × 3)'],
  ['Python does not know the sign ÷', 'print(6 ÷ 3)', 'print(6 $ 3)'],
  ['the line has an invisible character', 'x =\u00ad 1', 'x = £1'],
  ['Python expects a colon', 'if 1 > 2\n  pass', 'x = 1 +'],
  ['a quote is opened and never closed', 'print("Hello)', 'print("Hello"'],
  ['a ( is opened and never closed', 'print(1', 'x = [1'],
  ['the brackets do not match', 'print(1))', 'print(1,,)'],
  ['comparing needs ==', 'if x = 4:\n  pass', 'x + 1 = 4'],
  ['something is missing, such as a comma', 'print("Score" 4)', 'print(4 +)'],
  ['a closing bracket', 'a = int(input()\nb = int(input()', 'a = int(input()))'],
  ['If is not the same as if', 'If 1 > 2:\n  pass', 'x = If 1'],
  ['this else has no if', 'if 1:\n  x = 1\n  else:\n  x = 2', 'if 1: pass\nelse: x = = 1'],
  ['this elif has no if', 'if 1: pass\nelse: pass\nelif 2: pass', 'if 1: pass\nelif 2 3: pass'],
  ['Try my_name', 'my name = 1', 'name = my name'],
  ['the brackets of a def take names', 'def throw(12):\n  pass', 'def throw(a b):\n  pass'],
  ['must be a whole test', 'while x < 1 or > 6:\n  pass', 'while x < 1 or:\n  pass'],
  ['break is not in a loop', 'break', 'continue'],
  ['return is not in a function', 'return 4', 'yield 4'],
  ['a backslash in quotes', 'open("C:\\Users")', 'x = 6 \\ 2'],
  ['Python writes "else if" as elif', 'if 1: pass\nelse if 2: pass', 'else: pass'],
  ['else takes no condition', 'if 1: pass\nelse x > 2: pass', 'if 1: pass\nelse\n  pass'],
  [unreadable, 'x = = 1', 'x = y'],
  ['the lines after a colon need to be indented', 'if 1:\npass', '  x = 1'],
  ['the line does not line up', 'x = 1\n  y = 2', 'def f():\nx = 1'],
  ['the indents mix tabs and spaces', 'if f"":\n\tx = 1\n        y = 2', 'if 1:\n    x = 1\n  y = 2'],
  ['Line 4 starts with a tab', 'if 1:\n    x = 1\n\ty = 2\n    z = 3', 'if 1:\n    x = 1\n      y = "\t"'],
  ['The cause seems to be at line 3', 'if 1:\n\tx = 1\n    y = 2\n    z = 3', 'if 1:\n\tx = 1\n\t\ty = 2'],
  ['Use input to ask', 'n = int(print("Sides?"))', 'def f(): print("Sides?")\nn = int(f())'],
  [
    'at line 2, print only shows',
    'n = print("Sides?")\nrandom.randint(1, n)',
    'n = None\nrandom.randint(1, n)',
  ],
  ['use open("a.txt", "w")', 'f = open("a.txt")\nf.write("x")', 'f = open("a.txt")\nf.read()'],
  ['randInt is not the same as randint', 'random.randInt(1, 6)', 'random.throw(1, 6)'],
  ['Perhaps it should be randint', 'random.radint(1, 6)', 'random.integer(1, 6)'],
  ['Perhaps it should be randint', 'from random import *\nrandent(1, 6)', 'throw(1, 6)'],
  ['Perhaps it should be append', 'faces = []\nfaces.apend(1)', 'faces = []\nfaces.push(1)'],
  ['Perhaps it should be print', 'pirnt(1)', 'say(1)'],
  ['math has not been imported', 'math.floor(1)', 'print(time)'],
  ['randint belongs to random', 'randint(1, 6)', 'randint(1, 6)\ndef randint(a, b): pass'],
  ['roll is used where its def has not run', 'roll()\ndef roll(): pass', 'roll()'],
  ['score has no value here', 'def f(): score = 1\nprint(score)', 'print("score = ", score)'],
  ['Score is not the same as score', 'score = 1\nprint(Score)', 'print("score", Score)'],
  ['true is not the same as True', 'while true: pass', 'while ture: pass'],
  ['yes is never given a value', 'print(yes)', 'print(yes)\nyes = 1'],
  ['size is never given a value', 'print(size)', 'def f(size): pass\nprint(size)'],
  ['b is never given a value', 'for a in b: pass', 'def f():\n  for a, b in []: pass\nprint(b)'],
  ['the function uses x before', 'x = 1\ndef f(): x += 1\nf()', 'x += 1'],
  ['The x outside the function', 'x = 1\ndef f(): x += 1\nf()', 'def f(): x += 1\nf()'],
  ['total has no value yet', 'total = total + 1', 'total = total + 1\ntotal = 0'],
  ['Python has no module called maths', 'import maths', 'import my_dice'],
  ['random has no randInt', 'from random import randInt', 'random.randint.randInt'],
  ['a variable is called random', 'random = 4\nrandom.randint(1, 6)', 'x = 4\nx.randint(1, 6)'],
  ['input() takes its question', 'input(prompt="Hello")', 'len(prompt="Hello")'],
  ['input() takes one piece', 'input("a", "b")', 'len("a", "b")'],
  ['write() takes only text', 'open("a", "w").write(4)', 'open("a", "wb").write("4")'],
  ['write() takes one piece', 'open("a", "w").write("a", "b")', '[].append(1, 2)'],
  ['join() takes only text', '",".join([1])', '",".join([[]])'],
  [plus, 'print("Score " + 4)', 'print("Score " + [])'],
  [plus, 'x = 4\nx += "1"', 'x = [] + "1"'],
  [
    'What input() gives is text',
    'n = input("How many sides? ")\nn > 4',
    'input("Your name? ")\nn = "6"\nn > 4',
  ],
  ['text is used as a number', 'range("6")', '"abc"[0] = "x"'],
  ['text is used as a number', '"6" // 2', '[] - "6"'],
  ['a whole number is needed', 'range(6 / 2)', 'range([])'],
  ['brackets follow a value', 'x = 2(3)', 'random(1, 6)'],
  ['To pick an item, use square ones', 'x = [1]\nx(0)', 'x = 1\nx(0)'],
  ['for needs a list or a range', 'for ball in 6: pass', 'sum(6)'],
  ['f() is given too many values', 'def f(): pass\nf(1)', 'def f(x): pass\nf()'],
  ['abs() is given too many values', 'abs(1, 2)', 'abs()'],
  ['In print, put a comma', 'print("Score " + 4)', 'x = "Score " + 4'],
  ['a module is called', 'random(1, 6)', 'random[1]'],
  ['f() is given too few values', 'def f(x): pass\nf()', 'def f(): pass\nf(1)'],
  ['a value is None', 'def f(): pass\nf() + 1', '[] + 1'],
  ['int() is given text', 'int("six")', 'int([])'],
  ['the range for the random number', 'random.randint(6, 1)', 'random.choice([])'],
  ['the file is used after', 'f = open("a", "w")\nf.close()\nf.write("x")', 'open("a", "z")'],
  ['the file is open for reading', 'open(__file__).write("x")', 'open("a", "w").read()'],
  ['the file is open for writing', 'open("a", "w").read()', 'open(__file__).write("x")'],
  ['there is no item at that position', '[1][1]', '[].pop()'],
  ['nothing is stored under 4', '{}[4]', '[][4]'],
  ['it divides by 0', '1 // 0', '1 // []'],
];

it('a crash gets a hint only if the hint is true of it', { timeout: 600_000 }, () => {
  const programs = Object.fromEntries(
    rows.flatMap(([, gets, lacks], row) => [
      [`gets-${row}`, gets],
      [`lacks-${row}`, lacks],
    ]),
  );
  const said = markAll('dice', {
    ...each(programs, (code) => `import random\n${code}\n`),
    empty: '',
    comments: '# My dice\n',
  });
  for (const name of ['empty', 'comments']) expect(said[name]).toMatch(/^unsure: The file has no code in it/);
  for (const [row, [hint, gets, lacks]] of rows.entries()) {
    expect.soft(said[`gets-${row}`], gets).toMatch(/^fail: It crashes at line/);
    expect.soft(said[`gets-${row}`], gets).toContain(hint);
    expect.soft(said[`lacks-${row}`], lacks).toMatch(/line \d/);
    expect.soft(said[`lacks-${row}`], lacks).not.toContain(hint);
  }
});

it('a slip is explained with a fail, and with a run that it makes unclear', () => {
  const roller = `import random
while input("Throw? (y/n) ") == "y":
    die = input("4, 6 or 12 sides? ")
    if die in ["4", "6", "12"]:
        print(die, "sided dice thrown, score", random.randint(1, int(die)))
`;
  const said = markAll('dice', {
    or: roller.replace('in ["4", "6", "12"]', '== "4" or "6" or "12"'),
    print: roller.replace('die = input', 'die = print'),
  });
  expect(said.or).toMatch(/^fail: .* Look at line 4: each side of "or" must be a whole test/);
  expect(said.print).toMatch(/^unsure: .* Look at line 3: print only shows a message/);
});
