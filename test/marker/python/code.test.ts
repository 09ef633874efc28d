import { expect, it } from 'vitest';
import { readCode } from '../../../source/marker/python/code.ts';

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
  ['score = 4', 'Score {score}', '{score} comes out with its braces'],
  ['def roll(): pass', 'Score <function roll at 0x10>', 'roll has no brackets'],
  ['def roll(): pass', 'Score None', 'without return'],
  ['score = 4', 'Choose {d4}', undefined],
  ['n = input(print("Sides?"))', 'Sides? None', undefined],
  ['weapon = "None"', 'Weapon None', undefined],
])('the output of %j, which is %j, explains a missing value only if it can', (code, output, hint) => {
  expect(read(code).explainOutput(output)).toEqual(hint ? expect.stringContaining(hint) : '');
});

it.each([
  ['.lower', 'a == "y"', '.lower has no brackets after it, so a does not hold the reply.'],
  ['.upper()', 'a == "yes"', 'After .upper(), a can never equal "yes".'],
  ['.lower()', 'a == "Y"', 'After .lower(), a can never equal "Y".'],
  ['.lower()', 'a == "Y" or a == "y"', undefined],
  ['.upper()', 'a == "y" or a in "Y"', undefined],
  ['', 'a == "Y"', undefined],
])('a reply with %j that is tested by %s is explained only if it can never match', (method, test, hint) => {
  expect(read(`a = input()${method}`, `if ${test}: pass`).explainReply({ file: 'a.py', line: 1 })).toBe(hint);
});
