import type { AnyMachineSnapshot } from 'xstate';
import { InputError } from '../../machines/input.ts';
import type { Pair } from '../../machines/lists.ts';
import { defaultPlayers, parseName } from '../../machines/names.ts';
import type { Game } from '../../machines/play/game.ts';
import {
  diceOnOffer,
  isFinished,
  rollUntil,
  type Session,
  startSession,
} from '../../machines/play/session.ts';
import { describeChoices, describeFaces, playWords, splitWords } from '../../machines/play/words.ts';
import { type Options, seedFrom } from '../options.ts';
import type { RosterChange } from '../storage/change-roster.ts';

export interface GameOptions extends Options {
  readonly rolls?: string;
  readonly save?: boolean;
}

export function parseNames([first, second]: readonly string[]): Pair<string> {
  if (first === undefined) return defaultPlayers;
  if (second === undefined) throw new InputError('Give two names, or none.');
  const name = parseName(first);
  return [name, parseName(second, name)];
}

/** The faces are `undefined` if `--rolls` was not given. */
export function realRolls({ rolls, seed }: GameOptions): string[] | undefined {
  if (rolls === undefined) return undefined;
  if (seed !== undefined)
    throw new InputError('--rolls gives real dice and --seed virtual ones. Leave one out.');
  return splitWords(rolls);
}

/** Virtual dice are rolled until `isComplete`. With `--rolls`, every given face is played. */
export function playOut<Setup, State extends AnyMachineSnapshot>(
  game: Game<Setup, State>,
  setup: Setup,
  options: GameOptions,
  isComplete: (session: Session<Setup, State>) => boolean = isFinished,
): Session<Setup, State> {
  const words = realRolls(options);
  if (!words) return rollUntil(startSession({ game, setup, dice: 'virtual' }, seedFrom(options)), isComplete);
  const session = playWords({ game, setup, dice: 'real' }, null, words);
  if (isComplete(session)) return session;
  const wanted = describeChoices(session) || `The ${diceOnOffer(session).map(describeFaces).join('; ')}.`;
  throw new InputError(`Too few faces: add roll ${words.length + 1} to --rolls. ${wanted}`);
}

export const saveIfAsked = async (session: Session, options: GameOptions, change?: RosterChange) =>
  options.save ? (await import('./keep.ts')).keepGame(session, options, change) : undefined;
