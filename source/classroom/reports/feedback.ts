import { type MarkedClass, type MarkedPupil, pupilsOf } from '../../../machines/classroom/marked-class.ts';
import { at } from '../../../machines/lists.ts';
import type { Output } from '../../storage/write-output.ts';
import { html } from '../../text/markup.ts';
import { distinctNames, everyoneFile, fileNamesFor } from './distinct-names.ts';
import { documentOf } from './document.ts';
import { ownWorkOf } from './own-work.ts';
import { printedSheet } from './printed-sheet.ts';
import { pupilPage, pupilStyle } from './pupil-page.ts';

export interface FeedbackFile {
  readonly name: string;
  /** A page is made only as it is written, so that a year group's pages are never held at once. */
  contents(): Output;
}

async function* pagesOf(marked: MarkedClass, pupils: readonly MarkedPupil[], pageOf: typeof pupilPage) {
  if (pageOf === printedSheet)
    yield html`<p class="screen box none">This file has everyone's feedback, so keep it to yourself. Print it on one side of the paper, and each pupil gets one sheet.</p>`;
  for (const { pupil, results } of pupils) {
    const answers = [];
    for (const [index, result] of results.entries())
      answers.push({ task: at(marked.tasks, index), work: await ownWorkOf(marked, result) });
    yield pageOf(pupil, answers);
  }
}

/** The files of a feedback folder: one for each pupil who handed something in, and then a sheet for each, to print. */
export function feedbackFiles(marked: MarkedClass): FeedbackFile[] {
  const handedIn = pupilsOf(marked);
  const names = handedIn.map(({ pupil }) => pupil);
  const [fileNames, labels] = [fileNamesFor(names), distinctNames(names)];
  const pupils = handedIn.map((each, index) => ({ ...each, pupil: at(labels, index) }));
  const file = (name: string, whose: string, some: readonly MarkedPupil[], pageOf = pupilPage) => ({
    name,
    contents: () => documentOf(`Feedback for ${whose}`, pupilStyle, pagesOf(marked, some, pageOf)),
  });
  return [
    ...pupils.map((each, index) => file(at(fileNames, index), each.pupil, [each])),
    file(everyoneFile, 'the class', pupils, printedSheet),
  ];
}
