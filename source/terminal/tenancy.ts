import type { Display } from './display.ts';
import { ignore } from './stand-in.ts';

const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Our hold on the terminal. However the program ends or pauses, it is handed back as it was found. */
export class Tenancy {
  private isHeld = false;

  constructor(private readonly display: Display) {
    // First in line, and then alone: libraries listen for these too, and would keep the process alive.
    for (const signal of endingSignals) process.prependListener(signal, () => this.dieOf(signal));
    process.on('uncaughtException', (error) => this.crash(error));
    process.on('SIGCONT', () => this.take());
    // A closed window shows as a failed or ended stream, often before its signal comes.
    process.stdout.on('error', ignore);
    process.stdin.on('error', () => this.dieOf('SIGHUP')).on('end', () => this.dieOf('SIGHUP'));
    this.take();
  }

  take(): void {
    if (this.isHeld) return;
    this.isHeld = true;
    process.once('SIGTSTP', () => this.suspend(process.pid));
    process.stdin.setRawMode(true);
    this.display.open();
  }

  release(): void {
    if (!this.isHeld) return;
    this.isHeld = false;
    process.removeAllListeners('SIGTSTP');
    this.display.close();
    process.stdin.setRawMode(false);
  }

  /** By default it stops the whole job, as Ctrl+Z does, so that `npm start` stops too. */
  suspend(target = 0): void {
    if (process.platform === 'win32') return;
    this.release();
    process.kill(target, 'SIGTSTP');
  }

  crash(error: unknown): never {
    this.release();
    console.error(error);
    process.exit(1);
  }

  private dieOf(signal: NodeJS.Signals): void {
    this.release();
    process.removeAllListeners(signal);
    // Windows can raise only a few signals.
    process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
  }
}
