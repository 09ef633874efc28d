import type { Example } from '../../../../machines/classroom/course.ts';
import type { Source } from '../../../../machines/classroom/source.ts';
import { doubtAbout } from '../../runs/doubt.ts';
import type { Runnable } from '../../runs/program.ts';
import { type Model, modelOf } from './model.ts';

export { schemeByExample } from './judge.ts';

/** A teacher may edit an answer many times while Python stays running. */
const mostModels = 100;
const models = new Map<string, Model>();

/** An answer is run once, for the whole class. */
export function modelFor(example: Example, open: (answer: Source) => Runnable): Model {
  const key = JSON.stringify(example);
  const known = models.get(key);
  if (known) return known;
  const answer = { ...open(example.answer), values: { fields: [] } };
  const model = { ...modelOf(answer, example), doubt: doubtAbout(answer, "The teacher's answer") };
  if (models.size >= mostModels) models.clear();
  models.set(key, model);
  return model;
}
