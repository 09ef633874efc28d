import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { everythingIn } from '../storage/support/store.ts';
import { pavilionPath } from '../support/pty.mjs';
import { type Scratch, scratch } from '../support/scratch.ts';
import { sampled } from '../support/soak.ts';
import { roster, words } from './support/calls.ts';

const oneOrTwoLines = /^pavilion: \P{Cc}+\n(\P{Cc}+\n)?$/u;

function expectError(folder: Scratch, line: string, code: number, cause: string): void {
  const { status, stdout, stderr } = folder.run(...words(line));
  expect({ status, stdout, stderr }).toEqual({
    status: code,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect(stderr).toMatch(oneOrTwoLines);
}

const wrongCalls = [
  ['', 'needs a terminal'],
  ['--json', 'A command is missing. Choose from: roll, cricket'],
  ['darts', 'There is no command "darts"'],
  ['help darts', 'there is no such command'],
  ['odds', 'Choose from: cricket, attributes, encounter, match, gauntlet.'],
  ['simulate match', 'Choose from: cricket, encounter.'],
  ['roll', "missing required argument 'SIDES'"],
  ['roll 2d6', 'write: roll 6 --times 2'],
  ['cricket --save --scores --json', '--scores is missing its path, before --json'],
  ['scores --data-dir -h', '--data-dir is missing its path'],
  ['roll 6 7', 'too many arguments'],
  ['roll 6 --time 3', 'Did you mean --times?'],
  ['roll 8 --json', 'A die has 4, 6 or 12 sides, not "8"'],
  ['roll "\x1b[2J\n"', 'not "?[2J?"'],
  ['roll 6 --times 1000001', '--times must be a whole number from 1 to 1,000,000'],
  ['roll 6 --rolls 7', 'from 1 to 6, not "7"'],
  ['roll 6 --times 2 --rolls 3', '--rolls has 1 face. Give it 2.'],
  ['roll 6 --seed 4294967296', 'from 0 to 4,294,967,295'],
  ['roll 6 --seed -1', 'from 0 to 4,294,967,295'],
  ['scores --data-dir ""', '--data-dir is empty'],
  ['cricket --seed 0 --rolls 4', '--rolls gives real dice and --seed virtual ones'],
  ['cricket --rolls 4,5 --save', 'Roll 2: "5" is not a face here. The Bowl Die has 0, 1, 2, 4, 6, out.'],
  ['cricket --rolls 4,out --save', 'Too few faces: add roll 3 to --rolls. The Appeal Die has'],
  ['cricket --rolls out,lbw,out,lbw,4', 'Roll 5: "4" is left over'],
  ['cricket Asha', 'Give two names, or none.'],
  ['cricket Asha ASHA', 'The two names must differ'],
  ['cricket A,B Ben', 'A name cannot contain ,'],
  ['characters --save', 'Name the two characters'],
  ['characters Cy asha --save', 'Asha is already in the roster'],
  ['encounter Asha Nobody', '"Nobody" is not in ./Characters.csv'],
  ['encounter Asha Ghost', 'Ghost is dead'],
  ['encounter Asha asha', 'The two names must differ'],
  ['encounter Cy:22 1/1', 'Write Asha:22/14, 22/14 or a stored name'],
  ['encounter 0/1 1/1', 'Strength must be a whole number from 1 to 9,999'],
  ['encounter 1/1 1/10000', 'Skill must be a whole number from 0 to 9,999'],
  ['encounter Asha Ben:10/11 --save', '--save updates stored characters only'],
  ['encounter Asha Ben --rolls 6,2,1', 'Too few faces: add roll 4'],
  ['encounter 50/30 1/1 --rolls 6,1,6,1', 'Roll 3: "6" is left over'],
  ['encounter Asha Ben --rolls 6,2 --rounds 1', 'Leave out --rounds'],
  ['encounter Asha Ben --rounds 0', 'from 1 to 10,000'],
  ['match --overs 21', 'from 1 to 20'],
  ['odds match --wickets 0', 'from 1 to 10'],
  ['match --play wild', '--play takes steady or perfect'],
  ['match --rolls block:6', '"block:6" is not a face here'],
  ['odds encounter 1001/1 1/1', 'strengths up to 1,000'],
  ['odds encounter 201/1 1/1 --sudden-death', 'strengths up to 200'],
  ['simulate cricket --games 100000001', 'from 1 to 100,000,000'],
];

it.each(sampled(wrongCalls))(
  'the wrong call %j exits with 2, changes nothing and says: %s',
  (line, cause) => {
    const folder = scratch({ 'Characters.csv': roster });
    expectError(folder, line, 2, cause);
    expect([folder.list(), folder.read('Characters.csv')]).toEqual([['Characters.csv'], roster]);
  },
);

it.each([
  ['scores --json', 'HiScores.txt line 2: "?[31mlots" is not a whole number of runs'],
  ['cricket --save', 'HiScores.txt line 2'],
  ['characters', 'Characters.csv line 1: "Asha,22" has no skill'],
  ['characters Cy Di --save', 'Characters.csv line 1'],
  ['encounter Asha Ben', 'Characters.csv line 1'],
  ['scores --scores none.txt', 'none.txt: no such file'],
  ['scores --scores .', 'is a folder, not a file'],
  ['cricket --save --scores new.txt --data-dir HiScores.txt', 'Nothing was saved.'],
  ['replay', 'there is no saved game yet'],
  ['replay none.json', 'none.json: no such file'],
  ['replay HiScores.txt', 'HiScores.txt: is damaged: it is not JSON'],
])('with bad files, %j exits with 1, changes nothing and says: %s', (line, cause) => {
  const files = { 'Characters.csv': 'Asha,22', 'HiScores.txt': 'Ricky,12\nBrian,\x1b[31mlots' };
  const folder = scratch(files);
  expectError(folder, line, 1, cause);
  expect(Object.fromEntries(everythingIn(folder).map((name) => [name, folder.read(name)]))).toEqual(files);
});

it('a fault that nobody foresaw, such as a current folder that has gone, is no stack trace either', () => {
  const { root, env } = scratch();
  const script = 'mkdir gone && cd gone && rmdir ../gone && "$@" scores --scores HiScores.txt';
  const end = spawnSync('sh', ['-c', script, 'sh', process.execPath, pavilionPath], {
    cwd: root,
    env,
    encoding: 'utf8',
  });
  expect(end).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(oneOrTwoLines) });
});

it.runIf(process.platform === 'linux')(
  'a data folder and a cache folder that can never be made are no reason to hang',
  () => {
    const folder = scratch();
    folder.env.PAVILION_CACHE_DIR = '/proc/pavilion/cache';
    expect(folder.run('roll', '6').status).toBe(0);
    expectError(folder, 'match --overs 1 --save --data-dir /proc/pavilion', 1, 'Nothing was saved');
  },
);
