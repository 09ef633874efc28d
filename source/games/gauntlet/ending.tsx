import { Box } from 'ink';
import { type Review, reviewOf } from '../../../machines/gauntlet/review.ts';
import { fullName } from '../../../machines/gauntlet/road.ts';
import { isComplete, latestFight, type Run } from '../../../machines/gauntlet/rules.ts';
import { Centred, Fill, Gap } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { headings, Table, toned } from '../../components/table.tsx';
import { Paragraph, Text } from '../../components/text.tsx';
import { counted } from '../../text/phrases.ts';
import { ChanceChart } from './chance-chart.tsx';
import { costlyCells, lessonOf, shareLine, spoilerPrompt, summaryOf, verdictOf } from './review-text.ts';
import type { GauntletView } from './sidebar.tsx';
import { Sprite } from './sprite.tsx';
import { spriteSize } from './sprites.ts';
import { resultOf } from './text.ts';

/** The chart needs a title, an axis and four rows of line. With fewer rows, the line has no visible shape. */
const leastChartRows = 6;

function lastBlow(run: Run): string {
  const { foe, last } = latestFight(run);
  return `The last throw was ${last?.dice.join(' against ')}${isComplete(run) ? `, and ${fullName(foe)} fell` : ''}.`;
}

function FightByFight({ run }: { run: Run }) {
  const rows = [...run.wins, ...(run.fight ? [run.fight] : [])].map((fight, gate) => [
    `Gate ${gate + 1}`,
    toned('second', fullName(fight.foe)),
    fight === run.fight ? toned('alarm', 'lost') : toned('accent', 'won'),
    counted(fight.round - 1, 'round'),
    `${fight.rethrows} thrown again`,
  ]);
  return <Table rows={[headings('', 'The fights'), ...rows]} align="llllr" names={1} />;
}

/** A short window names only the better choice. */
function Costliest({ review, most, isShort }: { review: Review; most: number; isShort: boolean }) {
  const rows = review.costly.slice(0, most).map(costlyCells);
  if (rows.length === 0) return null;
  if (isShort)
    return <Table rows={rows.map(([place, , best]) => [`${place}: better to ${best}`])} align="l" />;
  return <Table rows={[headings('', 'You chose to', 'It was better to'), ...rows]} align="lll" names={1} />;
}

interface EndingProps {
  readonly view: GauntletView;
  readonly news: string;
  /** The better choices would give a daily road away to anyone watching, so they wait for a key. */
  readonly hidesChoices: boolean;
}

export function Ending({ view: { session, isSolved }, news, hidesChoices }: EndingProps) {
  const { width, height } = useSize();
  const run = session.state.context;
  const review = isSolved ? reviewOf(session) : undefined;
  const share = review && shareLine(run, review);
  const lesson = review && !hidesChoices && lessonOf(review);
  const isShort = width < 66 || height < 17;
  const isLarge = width >= 116 && height >= 30;
  const scale = width >= 130 && height >= 44 ? 2 : 1;
  // In a short window the result may take two rows. The verdict, the tally and each closing line take one each.
  const spareRows = height - 4 - [lesson, share, news].filter(Boolean).length;
  const hasChart = !isShort || spareRows >= leastChartRows + 2;
  const mostChoices = isLarge ? 5 : !isShort ? 3 : hasChart ? 2 : spareRows;
  const isWon = isComplete(run);
  const tone = isWon ? 'marked' : 'alarm';
  return (
    <>
      {isLarge && <Gap />}
      <Box justifyContent="center" alignItems="center" columnGap={3} flexShrink={0}>
        {!isShort && (
          <Sprite figure={isWon ? 'Cup' : 'Grave'} tone={isWon ? 'accent' : 'plain'} scale={scale} />
        )}
        <Box width={isShort ? width : Math.min(58, width - spriteSize.width - 3)} flexDirection="column">
          <Paragraph tone={tone} bold>
            {resultOf(run)}
          </Paragraph>
          {!isShort && <Text tone="faint">{lastBlow(run)}</Text>}
          {review && <Text>{verdictOf(run, review)}</Text>}
          {review &&
            summaryOf(review)
              .slice(isShort ? -1 : 0)
              .map((line) => <Text key={line}>{line}</Text>)}
        </Box>
        {isLarge && (
          <Sprite
            figure={isWon ? 'Hero' : latestFight(run).foe.creature}
            tone={isWon ? 'first' : 'second'}
            scale={scale}
          />
        )}
      </Box>
      <Gap />
      {hasChart && (
        <>
          <Fill leastRows={isShort ? leastChartRows : 7} closesGaps>
            {() => review && <ChanceChart session={session} />}
          </Fill>
          <Gap />
        </>
      )}
      <Box justifyContent="space-evenly" flexShrink={0}>
        {isLarge && <FightByFight run={run} />}
        {review && !hidesChoices && <Costliest review={review} most={mostChoices} isShort={isShort} />}
        {hidesChoices && review?.costly[0] && <Text tone="accent">{spoilerPrompt}</Text>}
      </Box>
      <Gap />
      <Centred>
        {lesson && <Text>{isShort ? lesson : `Next time: ${lesson}`}</Text>}
        {share && (
          <Text>
            {!isShort && <Text tone="faint">{'Copy and share:  '}</Text>}
            <Text tone="strong">{share}</Text>
          </Text>
        )}
        {news && <Text tone="accent">{news}</Text>}
      </Centred>
    </>
  );
}
