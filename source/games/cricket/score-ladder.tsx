import { Box } from 'ink';
import { chanceOfAtLeast } from '../../../machines/cricket/odds.ts';
import { range } from '../../../machines/lists.ts';
import { type Score, slotCount } from '../../../machines/scores/top-scores.ts';
import { Announce } from '../../components/announce.tsx';
import { cupBanner } from '../../components/banner.tsx';
import { BigText } from '../../components/big-text.tsx';
import { Histogram } from '../../components/chart.tsx';
import type { Sidebar } from '../../components/frame.tsx';
import { Section, Sections } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { Figure, toned } from '../../components/table.tsx';
import { Paragraph } from '../../components/text.tsx';
import { ScoreBars } from '../../screens/use-top-scores.tsx';
import { howOften, percent } from '../../text/phrases.ts';

/** A score file may hold any number, but no real innings gets near this score. */
const beyondReach = 500;

/** The best score is drawn in large figures above the four slots. */
export function ScoreLadder({ best }: { best: readonly Score[] }) {
  const { height } = useSize();
  const [top] = best;
  const slots = range(slotCount).map((place) => best[place] ?? { name: '-', score: 0 });
  return (
    <>
      {top && top.score < beyondReach && height >= 19 && (
        <Box justifyContent="center" alignItems="center" columnGap={4} flexShrink={0}>
          {height >= 22 && cupBanner.picture}
          <BigText text={`${top.score}`} tone="accent" />
        </Box>
      )}
      <ScoreBars best={slots} isSpaced={height >= 16} />
      <Announce lines={best.map(({ name, score }, place) => `${place + 1}. ${name}, ${score}.`)} />
    </>
  );
}

const band = 10;
const bands = 13;

/** The histogram shows how likely each band of scores is, and marks the bands that hold a top score. */
export function InningsOdds({ best }: { best: readonly Score[] }) {
  const bars = range(bands).map((nth) => {
    const isLast = nth === bands - 1;
    return {
      label: `${nth * band}${isLast ? '+' : ''}`,
      value: chanceOfAtLeast(nth * band) - (isLast ? 0 : chanceOfAtLeast((nth + 1) * band)),
      isMarked: best.some(({ score }) => Math.min(Math.floor(score / band), bands - 1) === nth),
    };
  });
  return <Histogram title="The chance of an innings, by tens of runs" bars={bars} caption={percent} />;
}

export const howToEnter = (best: readonly Score[]): Sidebar => ({
  title: 'How to get here',
  body: (
    <Sections>
      <Paragraph>Beat the lowest of the four in a game of Dice Cricket. Equal is not enough.</Paragraph>
      {best.length > 0 && (
        <Section>
          <Figure label={toned('faint', 'To beat')} value={toned('faint', 'chance')} />
          {best.map(({ score }, place) => (
            <Figure
              key={place}
              label={score}
              value={score < beyondReach ? howOften(chanceOfAtLeast(score + 1)) : 'next to none'}
            />
          ))}
        </Section>
      )}
    </Sections>
  ),
});
