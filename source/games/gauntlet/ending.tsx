import { Box } from 'ink';
import { openingChance, type Review, reviewOf } from '../../../machines/gauntlet/review.ts';
import { fullName } from '../../../machines/gauntlet/road.ts';
import { isComplete, latestFight, type Run } from '../../../machines/gauntlet/rules.ts';
import { Centred, Fill, Gap } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { headings, Table, toned } from '../../components/table.tsx';
import { Paragraph, Text } from '../../components/text.tsx';
import { counted, percent } from '../../text/phrases.ts';
import { ChanceChart } from './chance-chart.tsx';
import { costlyCells, lessonOf, playInWords, points, shareLine, verdictOf } from './review-text.ts';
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

/** The result is shown as a sum of the opening chance, the luck of the dice and the cost of the choices. */
function LuckAndPlay({ review, isShort }: { review: Review; isShort: boolean }) {
  const start = percent(openingChance(review), 1);
  if (isShort)
    return <Text>{`Start ${start}, luck ${points(review.luck)}, play ${points(-review.cost)}`}</Text>;
  const rows = [
    ['Start', toned('strong', start), toned('faint', 'the chance with perfect play')],
    [
      'Luck',
      toned(review.luck < 0 ? 'alarm' : 'accent', points(review.luck)),
      toned('faint', `what the dice ${review.luck < 0 ? 'took' : 'gave'}`),
    ],
    [
      'Play',
      toned(review.costly.length > 0 ? 'alarm' : 'accent', points(-review.cost)),
      toned('faint', playInWords(review)),
    ],
  ];
  return <Table rows={rows} align="lrl" names={2} />;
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

function Costliest({ review, most, hasHeading }: { review: Review; most: number; hasHeading: boolean }) {
  const rows = review.costly.slice(0, most).map((each) => {
    const [place, choice, cost] = costlyCells(each);
    return [place, choice, toned('alarm', cost)];
  });
  if (rows.length === 0) return null;
  return (
    <Table
      rows={hasHeading ? [headings('', 'The costliest choices', 'points'), ...rows] : rows}
      align="llr"
      names={1}
    />
  );
}

export function Ending({ view: { session, isSolved }, news }: { view: GauntletView; news: string }) {
  const { width, height } = useSize();
  const run = session.state.context;
  const review = isSolved ? reviewOf(session) : undefined;
  const share = review && shareLine(run, review);
  const lesson = review && lessonOf(review);
  const isShort = width < 66 || height < 17;
  const isLarge = width >= 112 && height >= 30;
  const scale = width >= 130 && height >= 44 ? 2 : 1;
  // In a short window the result may take two rows. The verdict, the sum and each closing line take one each.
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
          {review && <LuckAndPlay review={review} isShort={isShort} />}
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
        {review && <Costliest review={review} most={mostChoices} hasHeading={!isShort} />}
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
