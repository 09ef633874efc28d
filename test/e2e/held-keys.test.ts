import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { inSoak } from '../support/soak.ts';
import { answers, into, openApp } from './app.ts';

/** The help opens only once every key before it has been taken. */
async function afterAllKeys(app) {
  await app.press('?', '─ Help ─');
  return app.press('?', '? help');
}

/** A busy program gets a held key's repeats in one read. */
async function hold(app, held: string, times = 60) {
  await app.press(held.repeat(times));
  return afterAllKeys(app);
}

const twoPeople = answers('Asha', 'Ben');

describe.each([[['--no-animation']], ...inSoak([[]])])('with %j, a held key', (options) => {
  const open = (seed: number) => openApp(scratch(), ['--seed', `${seed}`, ...options]);

  it('stops at the turn change and at the result of Dice Cricket', async () => {
    const app = await open(7);
    await app.press(into.virtualCricket, 'Asha walks out');
    expect(await hold(app, ' ')).toMatch(/Turn change · press Enter.*Ben +0 \(0\).*Enter next innings/s);
    expect(await hold(app, ' ', 3)).toContain('Turn change');
    expect(await hold(app, '\r', 5)).toMatch(/Ben +\d+ \(1\)/);
    expect(await hold(app, ' ')).toContain('─ Result ─');
    expect(await hold(app, '\r', 10)).toContain('─ Result ─');
    await app.press('r', 'Asha walks out');
  });

  it('whose repeats come one by one, after the break is drawn, stays at the break', async () => {
    const app = await open(7);
    await app.press(into.virtualCricket + ' '.repeat(11), 'Turn change');
    for (const _ of [1, 2, 3]) await app.press(' ');
    expect(await afterAllKeys(app)).toMatch(/Turn change.*Ben +0 \(0\)/s);
  });

  it.each(['g', ...inSoak(' ', 'a')])('"%s" plays one innings of a match', async (held) => {
    const app = await open(11);
    await app.press(`${into.shootOut}3${twoPeople}21`, 'Asha batting');
    expect(await hold(app, held, 30)).toContain('Innings break · press Enter');
    expect(await hold(app, 'df', 3)).toMatch(/Innings break.*Ben +0\/0 \(0\.0\)/s);
    await app.press('\r');
    expect(await hold(app, held, 30)).toContain('─ Result ─');
  });

  it('that skips the computer ahead is not the key that goes on', async () => {
    const app = await open(11);
    await app.press(`${into.shootOut}2${answers('Asha')}31`, 'Computer batting');
    expect(await hold(app, '\r', 10)).toContain('Innings break · press Space');
    await app.press(' g', /Asha +\d+\/\d \(0\.1\)/);
  });

  it("stops at an encounter's stalemate, and at a death", async () => {
    const app = await open(5);
    await app.press(into.encounter('12/12', '12/30', 'virtual'), 'Round 1');
    expect(await hold(app, ' ', 10)).toMatch(/Round 1, stalemate · press Enter.*d sudden death/s);
    await app.press('\r ', 'Round 3, stalemate');
    await app.press('d', 'Round 1, sudden death');
    await hold(app, ' ');
    expect(await hold(app, '\r', 10)).toContain('is dead');
  });

  it('stops at two new characters', async () => {
    const app = await open(7);
    await app.press(`n1${twoPeople}`, "Next: Asha's strength");
    await hold(app, ' ', 10);
    expect(await hold(app, '\r', 10)).toContain('Two new characters');
  });

  it('that completed a pair does not choose for the next ball', async () => {
    const app = await open(3);
    await app.press(`${into.match}15${twoPeople}211f`, '● ready');
    expect(await hold(app, 'j', 10)).toMatch(/\(0\.1\).*Ben +bowls +choosing/s);
  });

  it('never accepts a death in the Gauntlet by the key that threw it, nor leaves the result', async () => {
    const app = await open(2);
    await app.press(`g1${answers('Asha')}${key.right}`, '❯ Miner');
    expect(await hold(app, '\r', 10)).toContain('Gate 1: pick your foe');
    expect(await hold(app, '\r', 10)).toContain('Quill paws the ground');
    expect(await hold(app, ' ', 30)).toContain('Gate 2: pick your foe');
    await app.press('\r');
    expect(await hold(app, ' ', 30)).toContain('THIS THROW KILLS YOU');
    await hold(app, '\r', 10);
    expect(await hold(app, ' ', 10)).toContain('Asha falls to');
  });
});

describe('with real dice', () => {
  it('a held face stops at the break, where any other face counts at once', async () => {
    const app = await openApp(scratch(), ['--no-animation']);
    await app.press(into.realShootOut + '6'.repeat(12), 'Innings break', 'That key may still be held down');
    await app.press('46', /Ben +10\/0 \(0\.2\)/);
    await app.press('uuu66', 'Innings break', 'may still be held');
    await app.press('\r6', /Ben +6\/0 \(0\.1\)/);
  });

  it('Enter, held after it picked the last face from the legend, does not go on', async () => {
    const app = await openApp(scratch(), ['--no-animation']);
    await app.press(`${into.realCricket}o${key.up}\r\r\r`, 'Turn change', 'Press Space');
    await app.press(` o${key.up}`, 'Appeal against Ben');
    expect(await hold(app, '\r', 10)).toContain('It is a draw');
  });
});

it('a screen reader hears which key goes on, and no ball of the next innings before it', async () => {
  const app = await openApp(scratch(), ['--seed', '7', '--screen-reader'], { columns: 250 });
  await app.press(`${into.virtualCricket}${' '.repeat(60)}?`, 'To go on, press Enter.', 'Two players bat');
  expect(app.output).not.toContain('Ben, ball');
  await app.press('?\r', 'Ben, ball 1');
});
