import type { HandIn } from '../../../machines/classroom/hand-in.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { codeOf } from '../python/code.ts';
import { asksForInput, importsOf } from '../python/modules.ts';
import { firstNameOf, mayBeAnswer, type ReadFile } from './choosing-files.ts';
import { tasksIn } from './labels.ts';
import { signsOf } from './signs.ts';
import { codeFor } from './submission.ts';

/** What a file's code and name say about its task, before it is run. */
export interface Clues {
  readonly file: ReadFile;
  /** The tasks of which its code shows signs. */
  readonly signs: readonly MarkedTask[];
  /** The tasks of which the signs leave no doubt. */
  readonly clearSigns: readonly MarkedTask[];
  /** The tasks that its name, or else its folder, is for. */
  readonly named: readonly MarkedTask[];
  /** The tasks that it is taken to attempt. The code is believed before the name. */
  readonly claims: readonly MarkedTask[];
}

/** The clues of each file that could be an answer. A module that asks for no input is only part of one. */
export async function cluesIn(
  tasks: readonly MarkedTask[],
  { neighbours }: HandIn,
  own: readonly ReadFile[],
): Promise<Clues[]> {
  const isImported = (file: ReadFile) =>
    own.some(
      (other) => other !== file && !other.problem && importsOf(other.text ?? '').includes(firstNameOf(file)),
    );
  const isPart = (file: ReadFile) =>
    file.text !== undefined &&
    !asksForInput(file.text) &&
    !importsOf(file.text).includes(firstNameOf(file)) &&
    isImported(file);
  const signsIn = (code: string) => tasks.filter((each) => signsOf(each).showsSigns(code));
  const all: Clues[] = [];
  for (const file of own.filter((each) => mayBeAnswer(each) && !isPart(each))) {
    const files = file.problem ? [] : await codeFor(file, own, neighbours);
    // One module may serve all of a pupil's programs, so it counts only if the program itself says nothing.
    const alone = codeOf({ files: files.slice(0, 1) });
    const whole = codeOf({ files });
    const signs = [alone, whole].map(signsIn).find(isFilled) ?? [];
    const clearSigns = tasks.filter((each) => [alone, whole].some(signsOf(each).showsClearSigns));
    const named =
      file.labels.map((label) => tasksIn(label).filter((task) => tasks.includes(task))).findLast(isFilled) ??
      [];
    all.push({ file, signs, clearSigns, named, claims: isFilled(signs) ? signs : named });
  }
  // Where all else is equal, a file for one task alone comes first.
  return all.sort((one, other) => one.claims.length - other.claims.length);
}

const isFilled = (tasks: readonly MarkedTask[]) => tasks.length > 0;
