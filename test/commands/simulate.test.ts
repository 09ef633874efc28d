import { describe, expect, it, onTestFinished } from 'vitest';
import { key, pavilionPath, Terminal } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { jsonOf, textOf, words } from './support/calls.ts';

function expectWithinError(seen: number, exact: number, samples: number): void {
  expect(Math.abs(seen - exact)).toBeLessThanOrEqual(4 * Math.sqrt((exact * (1 - exact)) / samples));
}

describe('simulate agrees with the exact odds, within four standard errors', () => {
  it('over 100,000 games of cricket by default', () => {
    const [seen, exact] = [jsonOf('simulate cricket --seed 1'), jsonOf('odds cricket')];
    expect(seen).toMatchObject({ games: 100_000, seed: 1, runs: { length: 201 } });
    expect(Math.abs(seen.meanRuns - exact.meanRuns)).toBeLessThan((4 * 19.4) / Math.sqrt(200_000));
    expectWithinError(seen.draw, exact.draw, 100_000);
    for (let runs = 0; runs <= 50; runs++) expectWithinError(seen.runs[runs], exact.runs[runs], 200_000);
  });

  it.each([
    ['', { first: 0.25, second: 0, stalemate: 0.75 }],
    ['--sudden-death', { first: 0.658083843, second: 0.341916157, stalemate: 0 }],
  ])('over encounters %s', (rule, exact) => {
    const seen = jsonOf(`simulate encounter 22/14 10/11 ${rule} --games 60001 --seed 1`);
    expect(seen.games).toBe(60_001);
    for (const [ending, chance] of Object.entries(exact)) expectWithinError(seen[ending], chance, 60_001);
  });
});

it('one simulated game is the game of its seed', () => {
  const { meanRuns, runs } = jsonOf('simulate cricket --games 1 --seed 42');
  expect([meanRuns, runs[21], runs[6]]).toEqual([13.5, 0.5, 0.5]);
});

it.each([
  ['cricket', /^0 to 9 +44\.500% +44\.827% +±1\.112% +█+$/m],
  ['encounter A:22/14 B:10/11', /^A kills +[\d.]+% +25\.000% +±1\.369% +█+$/m],
  ['encounter A:2000/1 B:1/1', /^A kills +[\d.]+% +not worked out/m],
])(
  'the text of simulate %s sets a histogram beside the exact odds, with no progress in a pipe',
  (line, row) => {
    expect(textOf(`simulate ${line} --games 1000 --seed 1`)).toMatch(row);
  },
);

describe('on a terminal', () => {
  function open(line: string) {
    const { root, env } = scratch();
    const terminal = new Terminal(process.execPath, [pavilionPath, ...words(line)], { cwd: root, env });
    onTestFinished(() => terminal.kill());
    return terminal;
  }

  it('it shows its progress, and clears it for the result', async () => {
    const terminal = open('simulate cricket');
    expect(await terminal.see('sampling error is')).not.toContain('Ctrl+C');
    expect(terminal.output).toContain('50,000 of 100,000 games');
    expect((await terminal.exited).exitCode).toBe(0);
  });

  it('Ctrl+C stops it with what it saw, and exit code 130', async () => {
    const terminal = open('simulate encounter 9999/1 9999/1 --sudden-death --games 100000000');
    // The program writes without a pause, so this reads its bytes and not the screen.
    await new Promise<void>((resolve) =>
      terminal.child.onData(() => terminal.output.includes('Ctrl+C stops') && resolve()),
    );
    const screen = await terminal.press(key.ctrlC, 'sampling error is');
    expect(screen.replaceAll('\n', '')).toMatch(/[\d,]+ games before Ctrl\+C, of 100,000,000/);
    expect((await terminal.exited).exitCode).toBe(130);
  });
});
