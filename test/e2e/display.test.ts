import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { inSoak, isSoak } from '../support/soak.ts';
import { answers, back, into, openApp, panelText } from './app.ts';
import { framesOf, strayRows, stylesIn } from './frames.ts';

describe('a repaint', () => {
  it.each([{}, { CI: 'true' }])(
    'writes only the changed rows, and never clears the screen (%o)',
    async (env) => {
      const app = await openApp(scratch(), [], { env });
      await app.press(key.down, '❯ o', 'Throw a 4, 6 or 12');
      const [first, move] = framesOf(app.output);
      expect(first).toHaveLength(24);
      expect(move).toHaveLength(4);
      expect(app.output).not.toMatch(/\[[23]J/);
    },
  );
});

describe('a resize in mid-game', () => {
  it('folds the sidebar, then gives the sizes, and the game waits unharmed', async () => {
    const app = await openApp(scratch(), [], { env: { CI: 'true' } });
    const before = await app.press(`${into.realCricket}46`, '10 (2)');
    app.resize(50, 16);
    await app.until(
      (screen) => screen.includes('▸ Asha 10 (2)   Ben 0 (0)') && !screen.includes('Scoreboard'),
    );
    app.resize(49, 30);
    const small = await app.see('49×30', '50×16');
    expect(small).not.toContain('Asha');
    app.resize(160, 50);
    await app.until(() => app.lines[48]?.length === 160 && app.screen.includes('Scoreboard'));
    app.resize(80, 24);
    expect(await app.until((screen) => screen === before)).toBe(before);
  });

  it('takes no roll while the window is too small, and can still be quit', async () => {
    const folder = scratch();
    const app = await openApp(folder);
    await app.press(`${into.realCricket}4`, '4 (1)');
    app.resize(5, 2);
    await app.see(/^The/);
    await app.press('66q');
    expect(await app.exited).toMatchObject({ exitCode: 0 });
    expect(folder.json('replay').rolls).toBe('4');
  });
});

/** Every kind of screen, with these names, ending on one that says "Saved games". */
const tour = (first: string, second: string) => {
  const names = answers(first, second);
  return [
    `?${back(1)}d2${names}46o?${back(1)}nolss2oc${back(1)}4${back(2)}`,
    `m43${names}22h6${key.right}ol${key.left}oc4s6s${back(1)}`,
    `o  12 s${back(1)}`,
    `n2${names}${'12\r1'.repeat(3)}1\r4e\r261s61sw${back(3)}n3${back(2)}`,
    into.saves,
  ].join('');
};

describe.each([[80, 24], ...inSoak([50, 16], [160, 50])])('at %i×%i', (columns, rows) => {
  it('long and CJK names keep the borders straight', async () => {
    const folder = scratch({ 'HiScores.txt': `${'Long'.repeat(60)},999999999999\n${'長'.repeat(99)},7\n` });
    const app = await openApp(folder, [], { columns, rows });
    await app.press(tour('山'.repeat(20), 'W'.repeat(20)), 'Saved games', '1 of 4');
    expect(strayRows(app.output, columns, rows)).toEqual([]);
  });

  it('--ascii draws nothing but ASCII', async () => {
    const app = await openApp(scratch(), ['--ascii'], { columns, rows });
    await app.press(tour('Asha', 'W'.repeat(20)), 'Saved games', '> ', '1 of 4');
    expect(app.output.match(/[^\p{ASCII}]/gu)).toBeNull();
    expect(strayRows(app.output, columns, rows)).toEqual([]);
  });
});

describe('at 50×16 with real dice', () => {
  const small = { columns: 50, rows: 16 };

  it('the ball-by-ball strip follows the batter, and the footer keeps the keys of play', async () => {
    const app = await openApp(scratch(), [], small);
    expect(await app.press(`${into.realCricket}6ol42`, /Ben +4 2/)).toContain(
      'face   u undo   ? help   Esc menu',
    );
  });

  it('a match has its legend, its coach and its whole commentary', async () => {
    const app = await openApp(scratch(), [], small);
    const screen = await app.press(`${into.realShootOut}holol`, 'Innings break', '% best');
    expect(panelText(screen)).toMatch(/5 OUT o d Block .* Ben needs 1 to win\./);
  });
});

describe('colour', () => {
  it.runIf(isSoak)("is the terminal's own, with no background", async () => {
    const app = await openApp(scratch(), [], { env: { COLORTERM: 'truecolor' } });
    await app.press(tour('Asha', 'Ben'), 'Saved games');
    expect(stylesIn(app.output).sort()).toEqual(['1', '2', '22', '27', '31', '32', '35', '36', '39', '7']);
  });

  it.each([
    [['--no-color'], {}],
    [[], { NO_COLOR: '1', FORCE_COLOR: '3' }],
  ])('is off under %j %j, and the arrow still marks the entry', async (args, env) => {
    const app = await openApp(scratch(), args, { env });
    await app.press(`${into.realCricket}6o${key.down}`, 'Appeal against Asha', /❯ 1 +NOT OUT/);
    expect(stylesIn(app.output)).toEqual([]);
  });
});

describe('--no-animation', () => {
  it('shows a roll in one frame', async () => {
    const app = await openApp(scratch(), ['--no-animation', '--seed', '42']);
    await app.press(into.virtualCricket, 'Asha walks out');
    const before = app.output.length;
    await app.press(' ', '4 (1)');
    expect(framesOf(app.output.slice(before))).toHaveLength(1);
  });
});
