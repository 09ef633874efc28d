import type { PupilFile } from '../../../../machines/classroom/hand-in.ts';
import type { Entry } from '../tree.ts';

/** What the name of a file or a folder says about whose it is. */
export interface Claim extends Pick<PupilFile, 'upload'> {
  readonly entry: Entry;
  /** This is empty if it names nobody, as `dice v2.py` does not. */
  readonly pupil: string;
  /** A platform has one of these for each pupil, so it tells two of one name apart. */
  readonly id?: string;
  /** The name without what the platform added. */
  readonly name: string;
  readonly isSurnameFirst?: boolean;
}

/** Reads one platform's naming. It is given the whole folder, since a name may share a part with its neighbours. */
export type Platform = (entry: Entry, neighbours: readonly Entry[]) => Claim | undefined;
