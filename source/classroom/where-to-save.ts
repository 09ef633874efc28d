import { resolve } from 'node:path';
import { pathFrom } from '../storage/typed-path.ts';

/** The app saves these into one folder. */
export const reportNames = {
  report: { name: 'report.html', about: "what to teach again, and each pupil's work" },
  markbook: { name: 'markbook.csv', about: 'a row for each pupil, for a spreadsheet' },
  feedback: { name: 'feedback', about: 'a page for each pupil, and one to print them all' },
};

/** The folder goes beside the class's work if it can, so that it is never mixed up with a pupil's. */
export function folderForReports(typed: string): string {
  const path = pathFrom(typed).replace(/[/\\]+$/, '');
  const holdsUs = resolve(path) === resolve() || /(?:^|[/\\])\.\.$/.test(path);
  return holdsUs ? 'marked' : `${path.replace(/\.(?:zip|pyw?|ipynb|docx)$/i, '')}-marked`;
}
