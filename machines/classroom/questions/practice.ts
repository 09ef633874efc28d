import type { Stream } from '../../dice/stream.ts';
import type { Limits } from '../../input.ts';
import type { Pair } from '../../lists.ts';

/** A question that is answered at the keyboard, one number at a time. */
export interface PracticeQuestion {
  readonly dice: readonly { readonly sides: number; readonly face: number; readonly label: string }[];
  readonly position: readonly string[];
  readonly asks: string;
  /** The numbers that are asked for, in order. */
  readonly blanks: readonly { readonly label: string; readonly answer: number }[];
  readonly working: readonly string[];
}

export interface Topic {
  readonly label: string;
  readonly about: string;
  readonly rule: string;
  /** A set of questions which between them meet every case. */
  questions(stream: Stream): PracticeQuestion[];
}

/** No right answer comes near this maximum. */
export const answerLimits: Limits = { what: 'An answer', min: 0, max: 999 };

export const practiceNames: Pair<string> = ['Asha', 'Ben'];
