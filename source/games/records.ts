import type { Kind } from '../../machines/games.ts';
import { entryFor } from '../../machines/lists.ts';
import type { RecordsView } from '../records/view.ts';
import { gauntletRecords } from './gauntlet/records.ts';

/** Only a game whose tally is not a league needs a line here. */
const views = { gauntlet: gauntletRecords } satisfies Partial<Record<Kind, RecordsView>>;

export const ownRecordsView = (kind: string) => entryFor<RecordsView>(views, kind);
