import { bestFirst } from '../../../machines/scores/top-scores.ts';
import { useObserved } from '../../app/observed.ts';
import { useServices } from '../../app/services.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { spread, stack, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { FileError } from '../../storage/file-error.ts';
import { describeScoreFile } from '../../text/files.ts';

/** The top scores in the forms that screens show them, and what is wrong with them. */
export function useTopScores() {
  const { scores, paths } = useServices();
  const file = useObserved(scores.file);
  const unsaved = useObserved(scores.unsaved);
  const isBad = file instanceof FileError;
  const best = isBad ? [] : bestFirst(file.slots);
  const none = isBad ? 'The file cannot be read.' : 'No scores yet.';

  const rows = (width: number) =>
    best.length === 0
      ? [paint.faint(none)]
      : best.map(({ name, score }, index) =>
          spread(`${paint.faint(`${index + 1}`)} ${name}`, `${score}`, width),
        );
  const sidebar: Sidebar = {
    title: 'Top scores',
    draw: ({ width, height }) =>
      stack(height, [
        ['', ...rows(width)],
        isBad ? [] : wrap(describeScoreFile(paths.scores, file), width).map((line) => paint.faint(line)),
      ]),
    strip: () => [`Top: ${best.map(({ name, score }) => `${name} ${score}`).join(', ') || none}`],
  };

  const unsavedNotices = [...new Set(unsaved.map(({ error }) => error.message))].map((cause) => {
    const waiting = unsaved.filter(({ error }) => error.message === cause).map((each) => each.scores);
    return `${cause}. Unsaved until it is mended: ${waiting.join('; ')}.`;
  });
  const isNamed = isBad && unsaved.some(({ error }) => error.message === file.message);
  const notices = [...(isBad && !isNamed ? [file.message] : []), ...unsavedNotices];
  return { file, best, rows, sidebar, notices };
}
