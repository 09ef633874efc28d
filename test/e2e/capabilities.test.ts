import { describe, expect, it } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { into, openApp } from './app.ts';

async function outputOfPlay(env: Record<string, string>) {
  const app = await openApp(scratch(), [], { env });
  await app.press(`${into.realCricket}46`, /10 \(2\)|Asha.* 10\b/);
  return app.output;
}

const colour = /\[(3[1-7]|9[0-7])m/;
const beyondAscii = /\P{ASCII}/u;

describe('the app draws', () => {
  it('in colour and Unicode by default', async () => {
    const output = await outputOfPlay({});
    expect(output).toMatch(colour);
    expect(output).toMatch(beyondAscii);
  });

  it('plain lines under TERM=dumb', async () => {
    expect(await outputOfPlay({ TERM: 'dumb' })).not.toContain('\x1b');
  });

  it('in ASCII under LANG=C', async () => {
    expect(await outputOfPlay({ LANG: 'C' })).not.toMatch(beyondAscii);
  });

  it('without colour under FORCE_COLOR=0', async () => {
    expect(await outputOfPlay({ FORCE_COLOR: '0' })).not.toMatch(colour);
  });
});
