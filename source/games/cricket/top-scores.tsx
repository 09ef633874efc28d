import { range } from '../../../machines/lists.ts';
import { type Score, slotCount } from '../../../machines/scores/top-scores.ts';
import { useApp, useDialog, useSurroundings } from '../../app/hooks.ts';
import { Announce } from '../../components/announce.tsx';
import { bind } from '../../components/bindings.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Sections } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { Table, toned } from '../../components/table.tsx';
import { Paragraph } from '../../components/text.tsx';
import { filled } from '../../drawing/columns.ts';
import { Screen } from '../../screens/screen.tsx';
import { useTopScores } from '../../screens/use-top-scores.tsx';
import { attempt, FileError } from '../../storage/file-error.ts';
import { shortPath } from '../../storage/paths.ts';
import { requireFound } from '../../storage/scores.ts';
import { describeScoreFile } from '../../text/files.ts';
import { topScoresHelp } from './help.ts';
import { cricketText } from './text.ts';

function ScoreBars({ best }: { best: readonly Score[] }) {
  const barWidth = Math.floor(Math.min(useSize().width, 80) * 0.4);
  const most = Math.max(1, best[0]?.score ?? 0);
  const rows = range(slotCount).map((place) => {
    const { name, score } = best[place] ?? { name: '-', score: 0 };
    return [place + 1, name, score, toned('accent', filled(score / most, barWidth))];
  });
  return (
    <>
      <Table rows={rows} align="rlrl" names={1} />
      <Announce lines={best.map(({ name, score }, place) => `${place + 1}. ${name}, ${score}.`)} />
    </>
  );
}

const howToEnter: Sidebar = {
  title: 'How to get here',
  body: (
    <Sections>
      <Paragraph>Beat the lowest of the four in a game of Dice Cricket. Equal is not enough.</Paragraph>
    </Sections>
  ),
  strip: () => [],
};

/** With `mustExist`, a named file that is missing is an error. Otherwise it is an empty table. */
function TopScores({ title, mustExist = false }: { title: string; mustExist?: boolean }) {
  const app = useApp();
  const { confirm } = useDialog();
  const { paths } = useSurroundings();
  const { actor, table, problem, best, notices } = useTopScores();
  const missing = mustExist && !problem && attempt(() => requireFound(paths.scores, table));
  const isUnread = missing instanceof FileError || (problem !== undefined && !table.exists);
  const report = isUnread
    ? `Nothing was loaded from ${shortPath(paths.scores.path)}`
    : describeScoreFile(paths.scores, table);
  const askToReset = () =>
    confirm('Reset the top scores? A backup is kept.', actor, { type: 'CHANGE', change: { type: 'reset' } });
  return (
    <Screen
      crumbs={[cricketText.title, title]}
      title={title}
      help={topScoresHelp}
      sidebar={howToEnter}
      notices={missing instanceof FileError ? [missing.message, ...notices] : notices}
      keys={[
        bind('enter', 'done', () => app.send({ type: 'BACK' })),
        !isUnread && bind('r', 'reset', askToReset),
      ]}
    >
      <Announce lines={[report]} />
      <Sections width={80}>
        {!isUnread && <ScoreBars best={best} />}
        <Paragraph>{report}</Paragraph>
      </Sections>
    </Screen>
  );
}

export const LoadTopScores = () => <TopScores title="Load top scores" mustExist />;
export const DisplayTopScores = () => <TopScores title="Top scores" />;
