import { basename } from 'node:path';
import { range } from '../../../machines/lists.ts';
import { type Score, slotCount } from '../../../machines/scores/top-scores.ts';
import { useServices } from '../../app/services.ts';
import { bind } from '../../components/bindings.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Lines } from '../../components/lines.tsx';
import { Say } from '../../components/say.tsx';
import { Screen } from '../../components/screen.tsx';
import { useSize } from '../../components/size.ts';
import { filled, table } from '../../drawing/columns.ts';
import { cutName, stack, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { attempt, FileError } from '../../storage/file-error.ts';
import { shortPath } from '../../storage/paths.ts';
import { requireFound } from '../../storage/scores.ts';
import { describeScoreFile } from '../../text/files.ts';
import { gameTitles } from '../../text/phrases.ts';
import { helpText } from '../help-text.ts';
import { useTopScores } from './use-top-scores.ts';

function Table({ best, report }: { best?: readonly Score[]; report: string }) {
  const { width, height } = useSize();
  const most = Math.max(1, best?.[0]?.score ?? 0);
  const rows = range(best ? slotCount : 0).map((place) => {
    const { name, score } = best?.[place] ?? { name: '-', score: 0 };
    return [
      place + 1,
      cutName(name, Math.floor(width * 0.45)),
      score,
      paint.accent(filled(score / most, Math.floor(width * 0.3))),
    ];
  });
  return (
    <>
      <Lines lines={['', ...stack(height - 1, [table(rows, 'rlr'), wrap(report, width)])]} />
      <Say
        lines={[report, ...(best ?? []).map(({ name, score }, place) => `${place + 1}. ${name}, ${score}.`)]}
      />
    </>
  );
}

const howToEnter: Sidebar = {
  title: 'How to get here',
  draw: ({ width }) => [
    '',
    ...wrap('Beat the lowest of the four in a game of Dice Cricket. Equal is not enough.', width),
  ],
  strip: () => [],
};

/** Both `Display top scores` and `Load top scores`, for which a missing file is an error. */
export function TopScores({ isLoading }: { isLoading: boolean }) {
  const { navigation, askFirst, warn, reassure, scores, paths } = useServices();
  const { file, best, notices } = useTopScores();
  const found =
    isLoading && !(file instanceof FileError) ? attempt(() => requireFound(paths.scores, file)) : file;
  const title = isLoading ? 'Load top scores' : 'Top scores';

  function reset(): void {
    const backup = scores.reset();
    if (backup instanceof FileError) warn(`The table was not reset. ${backup.message}`);
    else reassure(`The table is reset.${backup ? ` The old one is ${basename(backup)}.` : ''}`);
  }
  const askToReset = () => askFirst('Reset the top scores? A backup is kept.', reset);

  return (
    <Screen
      crumbs={[gameTitles.cricket, title]}
      title={title}
      help={helpText.topScores}
      sidebar={howToEnter}
      notices={found === file || !(found instanceof FileError) ? notices : [found.message, ...notices]}
      keys={[
        bind('return', 'done', () => navigation.send({ type: 'BACK' })),
        !(found instanceof FileError) && bind('r', 'reset', askToReset),
      ]}
    >
      {found instanceof FileError ? (
        <Table report={`Nothing was loaded from ${shortPath(found.path)}`} />
      ) : (
        <Table best={best} report={describeScoreFile(paths.scores, found)} />
      )}
    </Screen>
  );
}
