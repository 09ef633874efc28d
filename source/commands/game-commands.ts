import { type Command, Option } from 'commander';
import type { AnyMachineSnapshot } from 'xstate';
import type { Save } from '../../machines/play/save.ts';
import type { Session } from '../../machines/play/session.ts';
import type { Options } from '../options.ts';
import { whole } from './define.ts';
import type { Report } from './report.ts';

/** A game adds its commands under `pavilion`, `pavilion odds` and `pavilion simulate`. */
export type Parents = Readonly<Record<'program' | 'odds' | 'simulate', Command>>;

/** Every command loads every game's declarations, so a game must import its real work only when it is called. */
export interface GameCommands<Setup = unknown, State extends AnyMachineSnapshot = AnyMachineSnapshot> {
  declare(parents: Parents): void;
  /** `pavilion replay` prints this report for a save of the game. */
  report(session: Session<Setup, State>, save: Save, options: Options): Promise<Report>;
}

export const rollsOption = (sample: string) =>
  new Option('--rolls <LIST>', `real dice: the faces as rolled, such as ${sample}`);

export const gamesOption = () =>
  new Option('--games <N>', 'how many to play')
    .argParser(whole({ what: '--games', min: 1, max: 100_000_000 }))
    .default(100_000);
