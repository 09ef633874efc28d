import { expect, it } from 'vitest';
import { readCode } from '../../../source/marker/python/code.ts';
import { fingerprint } from '../../../source/marker/python/facts.ts';

const read = (...lines) => readCode({ main: 'a.py', files: [{ name: 'a.py', text: lines.join('\n') }] });
const roll = ['def roll():', '    return random.randint(1, 6)'];

it.each([
  ['nothing calls it', [...roll, 'def main():', '    roll()', 'print("main()") # main()'], 'main'],
  ['the brackets are missing', [...roll, 'roll'], 'roll'],
  ['only it calls itself', [...roll, '    roll()'], 'roll'],
  ['it is called', [...roll, 'roll()'], undefined],
  ['it is called in an f-string', [...roll, 'print(f"Score {roll()}")'], undefined],
  ['it is kept in a table', [...roll, 'menu = {', '  "1": roll,', '}'], undefined],
  ['it is decorated', ['@atexit.register', ...roll], undefined],
  ['it is looked up by name', [...roll, 'globals()[input()]()'], undefined],
  ['other code throws', [...roll, 'print(random.choice(faces))'], undefined],
])('the function that throws is reported only if it cannot run: %s', (_, lines, name) => {
  expect(read('import random', ...lines).neverCalled('throws')?.name).toBe(name);
});

it.each([
  [['n = input("a = (b")', 'if n == 4: pass'], 'Line 2 compares text'],
  [['n = 0', 'while n not in [4, 6]:', '    n = input().strip()'], 'Line 2 compares text'],
  [['dice = {4: 1, 6: 2}', 'n = input()', 'if n in dice: pass'], 'Line 3 compares text'],
  [['def f(s):', '    if s == 4: pass', 'def g():', '    return input()', 'f(g())'], 'Line 2 compares text'],
  [['n = int(input())', "if n == '4': pass"], 'Line 2 compares a number'],
])('a reply that is compared with the wrong type is found in %j', (lines, slip) => {
  expect(read(...lines).mismatches()[0].slip).toContain(slip);
});

it.each([
  [['n = input()', 'n = int(n)', 'if n == 4: pass']],
  [['n = input()', 'if n.isdigit(): n = int(n)', 'if n == 4: pass']],
  [['n = input()', 'if n == "4" or n == 4: pass']],
  [['n = input()', 'if int(n) == 4 or len(n) == 2: pass']],
  [['n = input()', 'for n in (4, 6): pass']],
  [['def f(n):', '    if n == 4: pass', 'n = input()', 'f(int(n))']],
  [['n = eval(input())', 'if n == 4: pass']],
])('no wrong comparison is claimed in %j', (lines) => {
  expect(read(...lines).mismatches()).toEqual([]);
});

it('a change stays inside a function unless it is global or returned', () => {
  const outer = ['a = 10', 'b = 10', 'c = 10'];
  const code = read(
    ...outer,
    'def f():',
    '    global a',
    '    a = 1',
    '    b = 2',
    '    c = 3',
    '    return c',
  );
  expect(code.localChanges()).toEqual([{ name: 'b', place: { file: 'a.py', line: 7 } }]);
});

it.each([
  ['def roll(): pass', 'without return'],
  ['n = input(print("Sides?"))', undefined],
  ['weapon = "None"', undefined],
])('None in the output of %j is explained only if a missing return may be the cause', (code, hint) => {
  expect(read(code).explainOutput('Score None')).toEqual(hint ? expect.stringContaining(hint) : '');
});

it.each([
  ['if die == 4 or 6 or 12: pass', 1, 'Write die == 4 or die == 6 or die == 12'],
  ['while die != 4 and 6: pass', 1, 'Write die != 4 and die != 6'],
  ['if die == (4 or 6): pass', 1, 'Write die == 4 or die == 6'],
  ['if (die == 4\n    or "6"): pass', 1, 'die == "6"'],
  ['if input() == "y" or "Y": pass', 1, 'Keep the reply in a variable'],
  ['a = randint(1, 6)\nif a or b == 6: pass', 2, 'Write a == 6 or b == 6'],
  ['while n != 4 or n != 6: pass', 1, 'always true'],
  ['a = input().upper()\nif a == "yes": pass', 2, 'Compare it with "YES"'],
  ['a = input().lower', 1, 'Write lower()'],
  ['n = print("Sides?")\nif n == "4": pass', 1, 'Use input'],
  ['x = 1\nn = int(print("Sides?"))', 2, 'Use input'],
  ['f = open("a.txt")\nf.write("x")\nf.close()', 1, 'open("a.txt", "w")'],
  ['with open(name, mode="r") as f:\n  print(1, file=f)', 1, 'open(name, "w")'],
  ['f = open("a")\njson.dump([], f)\nf = open("a")\nf.read()', 1, 'opened for reading'],
  ['score = 4\nprint("Score {score}")', 2, '{score} comes out with its braces'],
])('the slip in %j is at line %i, and is explained', (code, line, words) => {
  expect(read(code).slips()).toMatchObject([{ place: { line }, sentence: expect.stringContaining(words) }]);
});

it.each([
  'if die == 4 or die == 6: pass',
  'if (input() or "y") == "y": pass',
  'print("if die == 4 or 6:")  # x = print("Sides?")',
  'a = input().lower()\nif a == "Y" or a == "y": pass',
  'shown = print("Hello")',
  'f = open("a.txt", "a")\nf.write("x")',
  'f = open("a.txt")\nf.read()\nf = open("a.txt", "w")\nf.write("x")',
  'score = 4\nprint("Score {score}".format(score=score), "{d4}")',
  'def roll(): pass\nact = roll\nact()',
])('%j has no slip', (code) => {
  expect(read(code).slips()).toEqual([]);
});

it('nothing in a comment or a docstring is a fact, and nothing in a string is code', () => {
  const code = read(
    '"""import os"""',
    'import random  # seed(1)',
    'print(f"while {x // 5}\\n", \'seed(2026)\')',
  );
  expect(code).toMatchObject({
    names: ['random', 'print', 'x'],
    numbers: [5],
    strings: ['while  \n', 'seed(2026)'],
    calls: ['print'],
    divisors: [5],
  });
  expect([code.has('seeds its dice'), code.has('can repeat'), code.has('uses chance')]).toEqual([
    false,
    false,
    false,
  ]);
});

it.each([
  ['input("Press Enter")', { isIgnored: true, isUnused: true }],
  ['go = input("Press Enter")', { isIgnored: false, isUnused: true, variables: ['go'] }],
  ['n = int(input().strip())\nprint(n)', { wantsNumber: true, isUnused: false }],
  ['a, b = map(int, input().split(","))', { wantsNumber: true, separator: ',', variables: ['a b'] }],
  ['both = input()\n\n\n\nparts = both.split()', { separator: ' ' }],
  ['name = input("int(input( .split()")', { wantsNumber: false, separator: undefined }],
])('the prompt in %j is read from the code around it', (code, use) => {
  expect(read(code).readInput([{ file: 'a.py', line: 1 }])).toMatchObject(use);
});

it.each([
  ['print("Hello")', ['print']],
  ['from random import randint\nruns = randint(1, 6) % 2', ['import', 'variable', '%', 'randint']],
  ['def f(a):\n  return a[0].lower()\nf("x")', ['def', 'parameters', 'return', 'string methods', 'index']],
  ['for a, b in zip(x, y): assert a', ['for', 'tuple unpacking', 'zip', 'assert']],
  ['print("for x in range(3)")  # while', ['print']],
])('%j uses the constructs %j', (code, used) => {
  expect(read(code).constructs()).toEqual(new Set(used));
});

it('a fingerprint ignores comments, spacing, quotes and made-up names, and nothing else', () => {
  const original = fingerprint('def roll(n):\n    return randint(1, n)\nprint("Score", roll(6))');
  expect(fingerprint("# Mine\ndef go( s ):\n\treturn (randint(1,s))\n\nprint('Score',go(6))")).toEqual(
    original,
  );
  for (const other of [
    'def roll(n):\n    return randint(1, n)\nprint("Score", roll(4))',
    'def roll(n):\n    return randrange(1, n)\nprint("Score", roll(6))',
    'def roll(n):\n    return randint(1, n)\n    print("Score", roll(6))',
  ])
    expect(fingerprint(other)).not.toEqual(original);
});

it('code that is nested without limit is read without overflowing the stack', () => {
  expect(read(`x = ${'-'.repeat(5000)}1`).names).toEqual(['x']);
});
