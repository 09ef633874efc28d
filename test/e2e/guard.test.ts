import { constants } from 'node:os';
import { describe, expect, it } from 'vitest';
import { key, pavilionPath } from '../support/pty.mjs';
import { type Scratch, scratch } from '../support/scratch.ts';
import { inTerminal, into, openApp } from './app.ts';

const pavilion = `"${process.execPath}" "${pavilionPath}"`;

/** Runs the app from a script that notes the terminal's settings before and after, and the exit status. */
async function underShell(folder: Scratch, env?: Record<string, string>) {
  const script = `echo earlier; stty -g >before; sh -c 'echo $$ >pid; exec ${pavilion}'; status=$?; stty -g >after; echo status $status; read line`;
  const shell = inTerminal(folder, 'sh', ['-c', script], { env });
  await shell.see('Resume or replay');
  async function expectHandedBack(status: number) {
    const screen = await shell.see(/status \d+/);
    expect(screen).toContain(`status ${status}`);
    expect(screen).toMatch(/^earlier/);
    expect(shell.isOnAlternateScreen).toBe(false);
    expect(shell.emulator.modes).toMatchObject({ wraparoundMode: true, bracketedPasteMode: false });
    expect(shell.output.lastIndexOf('[?25h')).toBeGreaterThan(shell.output.lastIndexOf('[?25l'));
    expect(folder.read('after')).toBe(folder.read('before'));
    return screen;
  }
  return {
    shell,
    expectHandedBack,
    signal: (name: string) => process.kill(Number(folder.read('pid')), name),
  };
}

describe('the terminal is handed back as it was found', () => {
  it.each([
    ['q', 'q'],
    ['Ctrl+C in a field', `d1As${key.ctrlC}`],
  ])('after %s', async (_, keys) => {
    const { shell, expectHandedBack } = await underShell(scratch());
    expect(shell.isOnAlternateScreen).toBe(true);
    await shell.press(keys);
    await expectHandedBack(0);
  });

  it.each(['SIGTERM', 'SIGHUP', 'SIGINT'] as const)('after %s, which is then raised again', async (name) => {
    const { shell, expectHandedBack, signal } = await underShell(scratch());
    await shell.press(`${into.realCricket}4`, '4 (1)');
    signal(name);
    await expectHandedBack(128 + constants.signals[name]);
  });

  it.each([
    ['outside React', 'throw new Error("planted fault");'],
    [
      'while drawing',
      'String.prototype.repeat = () => { throw new Error("planted fault"); }; process.stdin.emit("data", "1");',
    ],
  ])('after an error %s, which is printed', async (_, fault) => {
    const folder = scratch({ 'fault.cjs': `process.on('SIGUSR2', () => { ${fault} });` });
    const { expectHandedBack, signal } = await underShell(folder, { NODE_OPTIONS: '--require ./fault.cjs' });
    signal('SIGUSR2');
    const screen = await expectHandedBack(1);
    expect(screen).toContain('pavilion: stopped by an unexpected fault: Error: planted fault');
    expect(screen).not.toMatch(/^ +at /m);
  });

  it('after Ctrl+Z, and on fg is taken again and repainted at its new size', async () => {
    const shell = inTerminal(scratch(), 'sh', ['-i'], { columns: 120, rows: 36, env: { PS1: 'ready> ' } });
    await shell.see('ready>');
    await shell.press(`${pavilion}\r`, 'Resume or replay');
    await shell.press(`${into.realCricket}4`, '4 (1)');
    await shell.press(key.ctrlZ, /Stopped|suspended/);
    expect(shell.isOnAlternateScreen).toBe(false);
    shell.resize(80, 24);
    await shell.press('fg\r', 'Asha batting', '4 (1)', /^╰─+╯$|^╰─+╯╰─+╯$/m);
    expect(shell.lines.at(-1)).toContain('? help');
    await shell.press('6', '10 (2)');
    expect(shell.isOnAlternateScreen).toBe(true);
  });
});

describe('under a file size limit of nothing', () => {
  const limited = (words: string) => {
    const script = `ulimit -f 0; ${pavilion} ${words}; echo status $?; read line`;
    return inTerminal(scratch(), 'sh', ['-c', script], { columns: 200 });
  };

  it('the app says that the game cannot be written, and play goes on', async () => {
    const shell = limited('');
    await shell.see('Resume or replay');
    await shell.press(`${into.realCricket}4`, 'cannot be written');
    await shell.press('6', '10 (2)');
    expect(await shell.press(key.ctrlC, /status \d+/)).toContain('status 0');
  });

  it('a command says so, and exits with 1', async () => {
    const screen = await limited('cricket --save').see(/status \d+/);
    expect(screen).toContain('cannot be written');
    expect(screen).toMatch(/status 1$/m);
  });
});

describe('a closed window', () => {
  it('ends the program by the hang-up signal, not by an abort', async () => {
    const app = await openApp(scratch(), ['--seed', '48213']);
    await app.press(`${into.virtualCricket}a`, 'a stop');
    app.child.destroy();
    expect(await app.exited).toMatchObject({ signal: constants.signals.SIGHUP });
  });
});

describe('without a terminal', () => {
  it.each([
    ['input', `echo 1 | ${pavilion}; echo status $?`],
    ['output', `{ ${pavilion}; echo status $?; } | cat`],
  ])('for %s, it points to the commands and exits with 2', async (_, script) => {
    const shell = inTerminal(scratch(), 'sh', ['-c', `${script}; read line`], { columns: 200 });
    expect((await shell.see('status')).trim()).toMatch(/^pavilion: .* see pavilion --help\.\nstatus 2$/);
  });
});
