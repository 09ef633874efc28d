import * as v from 'valibot';
import { seedLimits } from '../../machines/dice/stream.ts';
import { InputError, type Limits } from '../../machines/input.ts';
import { oversLimits, strategies, wicketsLimits } from '../../machines/match/rules.ts';
import { hasControlCharacter } from '../../machines/names.ts';
import { feedWords, makeRollWords, splitRolls } from '../../machines/play/rolls.ts';
import { isFinished, needsSeed, type Session, startSession } from '../../machines/play/session.ts';
import { FileError } from './file-error.ts';
import type { DataFile } from './paths.ts';

// Every later release must open these files. A change of format needs a new version and a migration.

const version = 1;

const whole = (min: number) => v.pipe(v.number(), v.safeInteger(), v.minValue(min));
const within = ({ min, max }: Limits) => v.pipe(whole(min), v.maxValue(max));
const pair = <Item extends v.GenericSchema>(item: Item) => v.strictTuple([item, item]);
const name = v.pipe(
  v.string(),
  v.check((text) => text !== '' && !hasControlCharacter(text)),
);
const scores = v.pipe(v.array(v.object({ name, score: whole(0) })), v.readonly());

const common = {
  version: v.literal(version),
  dice: v.picklist(['virtual', 'real']),
  seed: v.nullable(within(seedLimits)),
  events: v.string(),
  playedAt: v.pipe(v.string(), v.isoTimestamp()),
  /** Whether the result stands. One from real dice does not until the players leave it. */
  over: v.boolean(),
  /** The score file that a classic game belongs to, and the table that it left there. */
  scoreFile: v.optional(v.object({ path: v.string(), named: v.boolean() })),
  table: v.optional(v.object({ slots: scores, entered: scores })),
};

const saveSchema = v.variant('game', [
  v.object({
    ...common,
    game: v.picklist(['cricket', 'characters']),
    setup: v.object({ names: pair(name) }),
  }),
  v.object({
    ...common,
    game: v.literal('encounter'),
    setup: v.object({
      fighters: pair(v.object({ name, strength: whole(1), skill: whole(0) })),
      suddenDeath: v.boolean(),
    }),
  }),
  v.object({
    ...common,
    game: v.literal('match'),
    setup: v.object({
      overs: within(oversLimits),
      wickets: within(wicketsLimits),
      players: pair(v.object({ name, strategy: v.optional(v.picklist(strategies)) })),
      byToss: v.optional(v.boolean()),
    }),
  }),
]);

export type Save = v.InferOutput<typeof saveSchema>;

export const saveText = (save: object) => `${JSON.stringify(save, null, 2)}\n`;
export const eventsOf = ({ log }: Session) => makeRollWords(log).join(',');

export function makeSave(session: Session, over: boolean, scoreFile: DataFile): string {
  const { kind: game, setup, dice, seed } = session;
  return saveText({
    ...{ version, game, setup, dice, seed, events: eventsOf(session) },
    ...{ playedAt: new Date().toISOString(), over, scoreFile: game === 'cricket' ? scoreFile : undefined },
  });
}

const damaged = (path: string, cause: string) => new FileError(path, `is damaged: ${cause}`);

function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw damaged(path, 'it is not JSON');
  }
}

export function parseSave(path: string, text: string): Save {
  const json = parseJson(path, text);
  if (v.is(v.object({ version: whole(version + 1) }), json)) {
    throw new FileError(path, `is from a newer version of Dice Pavilion (format ${json.version})`);
  }
  const result = v.safeParse(saveSchema, json);
  if (result.success) return result.output;
  throw damaged(path, `"${v.getDotPath(result.issues[0]) ?? 'game'}" is missing or wrong`);
}

/** Plays the events again, which checks each against the rules and the seed. */
export function restoreSession(path: string, { game: kind, setup, dice, seed, events, over }: Save): Session {
  const plan = { kind, setup, dice };
  if (needsSeed(plan) && seed === null) throw damaged(path, 'it has no seed');
  try {
    const session = feedWords(startSession(plan, seed), splitRolls(events));
    if (over && kind !== 'encounter' && !isFinished(session))
      throw damaged(path, 'its last rolls are missing');
    return session;
  } catch (error) {
    throw error instanceof InputError ? damaged(path, error.message) : error;
  }
}
