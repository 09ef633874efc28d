import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { type Decided, type Ruling, withRuling } from '../../machines/classroom/decisions.ts';
import { jsonText, readJson } from './json.ts';
import { withLock } from './lock.ts';
import type { Paths } from './paths.ts';
import { writeAtomically } from './write.ts';

const version = 1;
const decision = v.object({
  task: v.string(),
  names: v.array(v.string()),
  work: v.string(),
  digest: v.string(),
  verdict: v.optional(v.picklist(['pass', 'fail'])),
  comment: v.string(),
});

export const decisionsPath = ({ games }: Paths) => join(dirname(games), 'decisions.json');

export const readDecisions = (path: string): Decided[] =>
  readJson(path, version, { decisions: v.array(decision) })?.decisions ?? [];

/** The file is read again under its lock, so another window's decisions are kept, and a damaged file is left alone. */
export const addRulings = (path: string, rulings: readonly Ruling[]) =>
  withLock(path, () => {
    const decisions = rulings.reduce<readonly Decided[]>(withRuling, readDecisions(path));
    writeAtomically(path, jsonText({ version, decisions }));
    return decisions;
  });
