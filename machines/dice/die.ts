/** A roll is the event that a die sends to a game's statechart. */
export interface Roll {
  readonly type: string;
  readonly face: string | number;
  /** This word stands for the roll in `--rolls` and in a saved game. */
  readonly word: string;
}

/** A die is a list of equally likely sides, and each side is the event that it sends. */
export interface Die<R extends Roll = Roll> {
  readonly name: string;
  readonly sides: readonly R[];
}

export const faceWord = (face: Roll['face']) => String(face).toLowerCase().replace(' ', '-');

/** A face may be on several sides of a die, and is listed here only once. */
export function distinctSides<R extends Roll>({ sides }: Die<R>): R[] {
  return sides.filter((side, index) => sides.findIndex(({ face }) => face === side.face) === index);
}

export function chanceOf<R extends Roll>({ sides }: Die<R>, happens: (face: R['face']) => boolean): number {
  return sides.filter(({ face }) => happens(face)).length / sides.length;
}

/** A die is numbered if its faces simply count up from 1. */
export const isNumbered = ({ sides }: Die) => sides.every(({ face }, index) => face === index + 1);
