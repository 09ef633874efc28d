import { Box } from 'ink';
import { useApp, useAppContext, useAppServices, useDialog } from '../../app/hooks.ts';
import { Announce } from '../../components/announce.tsx';
import { WithBelow } from '../../components/areas.tsx';
import { bind } from '../../components/bindings.ts';
import { Column, Sections } from '../../components/layout.tsx';
import { Paragraph } from '../../components/text.tsx';
import { Screen } from '../../screens/screen.tsx';
import { useTopScores } from '../../screens/use-top-scores.tsx';
import { attempt, FileError } from '../../storage/file-error.ts';
import { shortPath } from '../../storage/paths.ts';
import { requireFound } from '../../storage/scores.ts';
import { describeScoreFile } from '../../text/files.ts';
import { topScoresHelp } from './help.ts';
import { howToEnter, InningsOdds, ScoreLadder } from './score-ladder.tsx';
import { cricketText } from './text.ts';

/** With `mustExist`, a missing file that the user named is an error. Otherwise it is shown as an empty table. */
function TopScores({ title, mustExist = false }: { title: string; mustExist?: boolean }) {
  const app = useApp();
  const { confirm } = useDialog();
  const { paths } = useAppServices();
  const { actor, table, problem, best, notices } = useTopScores();
  const ladderRows = useAppContext('window').height >= 50 ? 30 : 23;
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
      sidebar={howToEnter(best)}
      notices={missing instanceof FileError ? [missing.message, ...notices] : notices}
      keys={[
        bind('enter', 'done', () => app.send({ type: 'BACK' })),
        !isUnread && bind('r', 'reset', askToReset),
      ]}
    >
      <Announce lines={[report]} />
      <WithBelow rows={ladderRows} leastRowsBelow={10} below={!isUnread && <InningsOdds best={best} />}>
        <Box flexGrow={1} />
        <Column width={80}>{!isUnread && <ScoreLadder best={best} />}</Column>
        <Sections width={80}>
          <Paragraph tone={isUnread ? 'plain' : 'faint'}>{report}</Paragraph>
        </Sections>
        <Box flexGrow={1} />
      </WithBelow>
    </Screen>
  );
}

export const LoadTopScores = () => <TopScores title="Load top scores" mustExist />;
export const DisplayTopScores = () => <TopScores title="Top scores" />;
