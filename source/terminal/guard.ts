import { reportFault } from '../fault.ts';
import type { Display } from './display.ts';

const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Takes the terminal, and hands it back as it was found however the program ends or pauses. */
export class TerminalGuard {
  private isHeld = false;
  private isClosed = false;
  private isLent = false;

  constructor(private readonly display: Display) {
    // Libraries listen for these signals too, and would keep the process alive, so our listener goes first.
    for (const signal of endingSignals) process.prependListener(signal, () => this.exitBySignal(signal));
    process.on('uncaughtException', (error) => this.crash(error));
    process.on('exit', () => this.close());
    process.on('SIGCONT', () => {
      // SIGSTOP gives no chance to hand the terminal back, and the shell has reset it since.
      this.release();
      this.resume();
    });
    // A closed window shows as a failed or ended stream, often before its signal comes.
    process.stdout.on('error', () => {});
    process.stdin.on('error', () => this.exitBySignal('SIGHUP')).on('end', () => this.exitBySignal('SIGHUP'));
    this.take();
  }

  /** Stops the whole job by default, as Ctrl+Z does in a shell, so that a parent such as `npm start` stops too. */
  suspend(target = 0): void {
    if (process.platform === 'win32') return;
    this.release();
    process.kill(target, 'SIGTSTP');
  }

  resume(): void {
    if (this.isHeld || this.isClosed || this.isLent) return;
    this.take();
    // A stopped job is not told when its window is resized. This makes Node measure the window again.
    process.emit('SIGWINCH', 'SIGWINCH');
  }

  /** Another program has the screen and the keys until its work ends. */
  async lend<T>(work: () => Promise<T>): Promise<T> {
    this.isLent = true;
    process.stdin.pause();
    this.release();
    try {
      return await work();
    } finally {
      this.isLent = false;
      this.resume();
      process.stdin.resume();
    }
  }

  close(): void {
    this.isClosed = true;
    this.release();
  }

  crash(error: unknown): never {
    this.close();
    reportFault(error);
    process.exit(1);
  }

  private take(): void {
    this.isHeld = true;
    process.once('SIGTSTP', () => this.suspend(process.pid));
    process.stdin.setRawMode(true);
    this.display.open();
  }

  private release(): void {
    if (!this.isHeld) return;
    this.isHeld = false;
    process.removeAllListeners('SIGTSTP');
    this.display.close();
    process.stdin.setRawMode(false);
  }

  private exitBySignal(signal: NodeJS.Signals): void {
    // These keys were pressed in the program that has the terminal, and are meant for it alone.
    if (this.isLent && (signal === 'SIGINT' || signal === 'SIGQUIT')) return;
    this.close();
    process.removeAllListeners(signal);
    // Windows can raise only a few signals.
    process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
  }
}
