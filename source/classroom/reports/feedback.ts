import { type MarkedClass, pupilsOf } from '../../../machines/classroom/marked-class.ts';
import type { Output } from '../../storage/write-output.ts';
import { resultsPage } from './page.ts';

export interface FeedbackFile {
  readonly name: string;
  /** A page is made only as it is written, so that a year group's pages are never held at once. */
  contents(): Output;
}

/** The files of a feedback folder. */
export const feedbackFiles = (marked: MarkedClass): FeedbackFile[] =>
  pupilsOf(marked).map(({ pupilNumber, results }) => ({
    name: `${pupilNumber}.html`,
    contents: () => resultsPage({ ...marked, results, missing: [], notes: [], unused: [] }),
  }));
