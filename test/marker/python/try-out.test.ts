import { expect, it } from 'vitest';
import { range } from '../../../machines/lists.ts';
import { tryOut } from '../../../source/marker/python/try-out.ts';

/** The body stands in for a program. It returns its files, or nothing if it was stopped. */
const programOf = (body, fixedSeed?) => ({
  code: { fixedSeed: () => fixedSeed },
  run(script) {
    const files = body(script);
    return { ending: { type: files ? 'finished' : 'stopped' }, files: files ?? [] };
  },
});

const roller = ({ answer, face, print }) => {
  for (;;) {
    const sides = answer({ text: 'Dice\nWhich? ' });
    if (sides === undefined) return undefined;
    if (sides === '') return [{ name: 'log.txt', text: 'done\n' }];
    face({ sides: 50, kind: 'other' });
    print('You threw ');
    const thrown = face({ sides: Number(sides), kind: 'whole' });
    if (thrown === undefined) return undefined;
    print(`\x1b[31m${thrown}\x1b[0m\n`);
  }
};

const run = (moves, seed = 1, program = programOf(roller)) =>
  tryOut(program, { replies: [], faces: [], dice: 'random', ...moves }, seed);
const textOf = ({ lines }) => lines.map(({ text, reply }) => text + reply);

it('stops at the first question that has no reply', () => {
  const trial = run({});
  expect([textOf(trial), trial.pause]).toEqual([['Dice'], { type: 'reply', prompt: 'Which? ' }]);
});

it('asks for the face of a chosen die, but not for a pick that is no die', () => {
  const { pause, faces } = run({ replies: ['6'], dice: 'chosen' });
  expect([pause, faces.length]).toEqual([{ type: 'face', sides: 6 }, 1]);
  const ended = run({ replies: ['6', ''], faces: [...faces, 5], dice: 'chosen' });
  expect(textOf(ended).join('|')).toBe(
    'Dice|Which? 6|d6: 5|You threw 5|Dice|Which? |file log.txt, which is not kept|done',
  );
  expect(ended.pause).toMatchObject({ type: 'end', isFault: false });
});

it('repeats the throws so far, whatever the next seed', () => {
  const first = run({ replies: ['12', '12'] });
  const later = run({ replies: ['12', '12', '12'], faces: first.faces }, 2);
  expect(textOf(later).slice(0, first.lines.length)).toEqual(textOf(first));
});

it('can throw every face, unless the program fixes its seed', () => {
  const facesOf = (program, moves) => new Set(range(60).map((seed) => run(moves, seed, program).faces[1]));
  expect(facesOf(programOf(roller), { replies: ['4'] })).toEqual(new Set([1, 2, 3, 4]));
  expect(facesOf(programOf(roller), { replies: ['4'], faces: [1, null], dice: 'chosen' }).size).toBe(4);
  expect(facesOf(programOf(roller, { line: 2 }), { replies: ['4'] }).size).toBe(1);
});

it('keeps the end of a flood of output, and the last state of a progress bar', () => {
  const flood = programOf(({ print }) => {
    print(`${'again\n'.repeat(1000)}10%\r100%\r\n`);
    return [];
  });
  const trial = run({}, 1, flood);
  expect([trial.lines.length, trial.dropped, textOf(trial).at(-1)]).toEqual([400, 601, '100%']);
});
