import type { BallFace, BallRoll, Delivery, Shot } from '../cricket/dice.ts';
import { type Die, faceWord } from '../dice/die.ts';
import { at } from '../lists.ts';
import { capitalised } from '../names.ts';
import { type Match, shotDice, shots } from './rules.ts';

export const deliveries: readonly Delivery[] = ['yorker', 'spinner', 'bouncer'];

/** A pair is the two secret choices for one ball. It becomes a move only once both are made. */
export type PairChoice = {
  readonly type: 'PAIR';
  readonly delivery: Delivery;
  readonly shot: Shot;
  readonly word: string;
};

export type Pairing = Pick<PairChoice, 'delivery' | 'shot'>;

interface Matchups {
  readonly beatenBy: Delivery;
  readonly beaten: readonly BallFace[];
  readonly fedBy: Delivery;
  readonly fed: readonly BallFace[];
}

/** Each shot is beaten by one delivery and fed by another. Against the third it has its usual die. */
export const matchups: Readonly<Record<Shot, Matchups>> = {
  block: {
    beatenBy: 'spinner',
    beaten: [0, 0, 0, 0, 'OUT', 'OUT'],
    fedBy: 'yorker',
    fed: [1, 1, 1, 2, 2, 2],
  },
  bat: { beatenBy: 'bouncer', beaten: [0, 0, 0, 1, 'OUT', 'OUT'], fedBy: 'spinner', fed: [1, 2, 2, 4, 4, 6] },
  slog: {
    beatenBy: 'yorker',
    beaten: [0, 0, 0, 'OUT', 'OUT', 'OUT'],
    fedBy: 'bouncer',
    fed: [4, 4, 6, 6, 6, 6],
  },
};

export function effectOf({ delivery, shot }: Pairing): 'beats' | 'feeds' | 'meets' {
  const { beatenBy, fedBy } = matchups[shot];
  return delivery === beatenBy ? 'beats' : delivery === fedBy ? 'feeds' : 'meets';
}

/** The pairs are in the order of the table: a row for each shot, and a column for each delivery. */
export const pairs: readonly PairChoice[] = shots.flatMap((shot) =>
  deliveries.map((delivery) => ({ type: 'PAIR', delivery, shot, word: `${delivery}/${shot}:` }) as const),
);

export const pairDice: readonly Die<BallRoll>[] = pairs.map((pair) => {
  const { delivery, shot } = pair;
  const { beaten, fed } = matchups[shot];
  const faces = { beats: beaten, feeds: fed, meets: shotDice[shot].sides.map(({ face }) => face) };
  return {
    name: `${capitalised(delivery)}/${shotDice[shot].name}`,
    sides: faces[effectOf(pair)].map((face) => ({
      type: 'BALL',
      delivery,
      shot,
      face,
      word: faceWord(face),
    })),
  };
});

export const placeOf = ({ delivery, shot }: Pairing) =>
  shots.indexOf(shot) * deliveries.length + deliveries.indexOf(delivery);

export const dieFor = (pair: Pairing) => at(pairDice, placeOf(pair));

export const needsPair = ({ bowling, pair }: Match) => bowling === true && pair === undefined;

/** With bowling only the chosen pair's die may be rolled. Without it, only the shots' own dice may be. */
export const mayRoll = ({ bowling, pair }: Match, { delivery, shot }: BallRoll) =>
  bowling ? pair?.shot === shot && pair.delivery === delivery : delivery === undefined;
