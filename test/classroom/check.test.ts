import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { plantedOf, writeClass } from '../corpus/corpus.mjs';
import { startApp } from '../e2e/app.ts';
import { builtProgram } from '../support/program.mjs';
import { scratch } from '../support/scratch.ts';
import { isSoak } from '../support/soak.ts';

const styles = plantedOf('encounter');
const codeOf = (name: string) => styles.find((each) => each.name === name).code;

describe('pavilion check', () => {
  // Python takes seconds to start.
  it.runIf(isSoak)('marks a class, shows its progress, writes the report and exits with 3', async () => {
    const folder = scratch({
      'class/asha.py': codeOf('plain'),
      'class/ben.py': codeOf('second-throws-first.skill-from-strength'),
      'class/cara/task1.py': 'print("another task")',
      'class/cara/task3.py': 'import fight',
      'class/cara/fight.py': codeOf('classes'),
      'class/dev.py': codeOf('plain.crash'),
      'class/eve.py': 'print "Python 2"',
      'class/finn.java': 'class Finn {}',
    });
    const terminal = startApp(folder, ['check', 'encounter', 'class', '--out', 'report.html'], {
      columns: 140,
      rows: 30,
    });
    await terminal.see(
      /asha +pass/,
      /ben +fail +The skill modifier was worked out from strength\./,
      /cara +pass/,
      /dev +fail +It crashes at line 9: text is used as a number/,
      /eve +unsure +It is written in Python 2/,
      /finn +unsure +It is not a \.py file/,
      'Encounter, 6 programs: 2 pass, 2 fail, 2 unsure.',
      'are in ./report.html',
    );
    expect(await terminal.exited).toMatchObject({ exitCode: 3 });
    expect(terminal.output).toMatch(/Starting Python.*Marked 5 of 6 programs/s);
    expect(folder.read('report.html')).toMatch(/Player 1 skill\? \d+\n/);
  });

  it('ends its child on an interrupt, and says how far it got', async () => {
    const folder = scratch();
    writeClass(folder.path('class'), styles);
    const words = [builtProgram(), 'check', 'encounter', 'class', '--out', 'report.csv'];
    const command = spawn(process.execPath, words, { cwd: folder.root, env: folder.env });
    onTestFinished(() => void command.kill());
    const ended = Promise.all([text(command.stdout), once(command, 'exit')]);
    const children = () =>
      execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' })
        .split('\n')
        .map((line) => line.trim().split(/ +/).map(Number))
        .filter(([, parent]) => parent === command.pid);
    await expect.poll(children, { timeout: 60_000 }).toHaveLength(1);
    const [[child]] = children();
    command.kill('SIGINT');
    expect(await ended).toEqual([
      expect.stringMatching(/Ctrl\+C stopped it after \d+ of 110\. No file was written/),
      [130, null],
    ]);
    expect(() => process.kill(child, 0)).toThrow('ESRCH');
    expect(folder.list()).not.toContain('report.csv');
  });

  it('gives JSON and a spreadsheet, and starts no Python when there is none to run', () => {
    const folder = scratch({ 'class/finn.java': '' });
    const { status, stdout } = folder.run('check', 'dice', 'class', '--json', '--out', 'marks.csv');
    const check = { name: 'runs', verdict: 'unsure', expected: 'It runs without a crash', transcript: '' };
    const [result] = JSON.parse(stdout).results;
    expect([status, result, result.checks[0]]).toMatchObject([
      3,
      { program: 'class/finn.java', verdict: 'unsure' },
      check,
    ]);
    expect(folder.read('marks.csv')).toContain('\r\nfinn,class/finn.java,unsure,');
  });

  it.each([
    ['cricket class', 'Choose from: dice, characters, encounter'],
    ['dice nowhere', 'There is no file or folder "nowhere"'],
    ['dice empty', 'has no .py file'],
    ['dice class --out report.pdf', 'must end in .html or .csv'],
    ['dice class --out nowhere/report.html', 'a folder that does not exist'],
  ])('refuses "%s"', (words, message) => {
    const { status, stderr } = scratch({ 'class/a.py': '', 'empty/notes.txt': '' }).run(
      'check',
      ...words.split(' '),
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
