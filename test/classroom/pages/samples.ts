import { DomUtils, parseDocument } from 'htmlparser2';
import { dice } from '../../../machines/classroom/tasks/dice/task.ts';
import { feedbackFiles } from '../../../source/classroom/reports/feedback.ts';
import { markedClass } from '../../../source/marker/check-programs.ts';
import { findHandIns } from '../../../source/marker/hand-ins/find.ts';
import { notAttempted, resultsOf } from '../../../source/marker/hand-ins/results.ts';
import { marksFrom } from '../../../source/marker/runs/result.ts';
import { builtIn } from '../../support/course.ts';
import { scratch } from '../../support/scratch.ts';

export const passing = (task = dice) =>
  Object.fromEntries(Object.keys(task.rules).map((rule) => [rule, { verdict: 'pass' }]));

export const fail = (more = {}) => ({ verdict: 'fail', got: 'A 7', slip: 'The die is too big.', ...more });

/** Reads real files as `check` does. `judge` stands in for Python, and gives nothing for a task not attempted. */
export async function classOf(
  files,
  judge,
  { tasks = [dice], top = 'class', names = undefined, ...options } = {},
) {
  const folder = scratch(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${top}/${name}`, text])),
  );
  const work = await findHandIns([folder.path(top)], {
    course: builtIn,
    list: names && { names, notes: [] },
    ...options,
  });
  const results = [];
  for (const [index, handIn] of work.handIns.entries()) {
    for (const task of tasks) {
      const judgements = judge(handIn.pupil, task);
      const [result] = await resultsOf([task], builtIn, handIn, async () =>
        marksFrom(task.rules, judgements ?? {}),
      );
      results.push({ ...(judgements ? result : notAttempted(task, handIn)), pupilNumber: index + 1 });
    }
  }
  return markedClass(tasks, work, results);
}

export async function joined(parts) {
  let text = '';
  for await (const part of parts) text += part;
  return text;
}

export async function feedbackOf(marked) {
  const pages = {};
  for (const { name, contents } of feedbackFiles(marked)) pages[name] = await joined(contents());
  return pages;
}

export const elementsIn = (page, tag) =>
  DomUtils.getElementsByTagName(tag, typeof page === 'string' ? parseDocument(page) : page.children);

/** The text of each element of one kind. */
export const textsIn = (page, tag) => elementsIn(page, tag).map((each) => DomUtils.textContent(each).trim());

export const wordsOf = (page) => textsIn(page, 'body').join();

export const cellsIn = (table) =>
  elementsIn(table, 'tr').map((row) => row.children.map((cell) => DomUtils.textContent(cell)));
