import { Box } from 'ink';
import { at } from '../../../machines/lists.ts';
import { averageOf, lossesOf } from '../../../machines/records/league.ts';
import { Announce } from '../../components/announce.tsx';
import { Area } from '../../components/areas.tsx';
import { Chart, Histogram } from '../../components/chart.tsx';
import { useSize } from '../../components/size.ts';
import { Text } from '../../components/text.tsx';
import { widthOf } from '../../drawing/columns.ts';
import { sidePaints } from '../../drawing/paint.ts';
import type { Card, Figures, Form } from '../../records/view.ts';
import { counted } from '../../text/phrases.ts';

export const leastChartRows = 6;
/** The two charts go side by side only if each can have this many columns. */
const leastChartWidth = 55;

/** Step 0 of the chart is the game before those shown. If there was none, the first score is repeated. */
const latestOf = (form: readonly number[], steps: number) => [
  form.at(-steps - 1) ?? at(form, 0),
  ...form.slice(-steps),
];

/** Two players are compared with each other, and a single player with their own average. */
function FormLines({ players, terms }: Form) {
  const steps = Math.min(useSize().width >> 1, Math.max(...players.map(({ form }) => form.length)));
  const lines = players.map(({ name, form }) => ({ name, values: latestOf(form, steps) }));
  const average = { name: 'average', values: Array<number>(steps + 1).fill(averageOf(at(players, 0))) };
  const series = [...lines, average]
    .slice(0, 2)
    .map((line, side) => ({ ...line, paint: at(sidePaints, side) }));
  return <Chart title="Latest scores" unit={terms.turn[1]} steps={steps} series={series} />;
}

/** Up to six scores are drawn as bars, since so few points make a poor line chart. */
const ordinals = ['1st', '2nd', '3rd', '4th', '5th', '6th'];
const mostGamesAsBars = ordinals.length;
/** A chart of only a few bars looks clumsy if it is taller than this. */
const mostBarRows = 14;

const hasLines = ({ players }: Form) => players.some(({ form }) => form.length > mostGamesAsBars);

function FormChart(chart: Form) {
  const { turn, unit } = chart.terms;
  const { width } = useSize();
  const { name, form } = at(chart.players, 0);
  if (hasLines(chart)) return <FormLines {...chart} />;
  const hasWords = form.length * `1st ${turn[0]} `.length <= width;
  const bars = form.map((value, nth) => ({
    label: at(ordinals, nth) + (hasWords ? ` ${turn[0]}` : ''),
    value,
  }));
  const caption = hasWords ? (score: number) => counted(score, ...unit) : String;
  return <Histogram title={`${name}'s ${unit[1]} in each ${turn[0]}`} bars={bars} caption={caption} />;
}

/** If there is room for only one chart, the chart of form is preferred to the histogram. */
export function Charts({ card }: { card: Card }) {
  const { width, height: room } = useSize();
  const height = card.form && hasLines(card.form) ? room : Math.min(room, mostBarRows);
  const form = card.form && <FormChart {...card.form} />;
  const bars = card.histogram && <Histogram {...card.histogram} />;
  if (!form || !bars || width < 2 * leastChartWidth)
    return (
      <Area width={width} height={height}>
        {form || bars}
      </Area>
    );
  const barsWidth = Math.max(leastChartWidth, Math.floor(width * 0.4));
  return (
    <Box columnGap={3} flexShrink={0}>
      <Area width={width - barsWidth - 3} height={height}>
        {form}
      </Area>
      <Area width={barsWidth} height={height}>
        {bars}
      </Area>
    </Box>
  );
}

const phrasesOf = (figures: Figures) => figures.map(([label, value]) => `${label} ${value}`);

function cardInWords({ summary, figures, against = [], form, histogram }: Card): string[] {
  const opponents = against.map((each) => `${each.name} ${each.wins}, ${each.draws}, ${lossesOf(each)}`);
  return [
    `${summary} ${phrasesOf(figures).join(', ')}.`,
    against.length > 0 ? `Won, drawn and lost against: ${opponents.join('; ')}.` : '',
    ...(form?.players.map(
      (each) => `${each.name}'s latest ${form.terms.turn[1]}: ${each.form.slice(-10).join(', ')}.`,
    ) ?? []),
    histogram
      ? `${histogram.title}: ${histogram.bars.map(({ label, value }) => `${label}: ${value}`).join(', ')}.`
      : '',
  ];
}

/** In a window too small for the sidebar, the card's figures go above its charts. */
export function CardView({ card, hasSidebar }: { card: Card; hasSidebar: boolean }) {
  const { width, height } = useSize();
  const lines = hasSidebar ? [] : packPhrases(phrasesOf(card.figures), width);
  return (
    <>
      {lines.map((line) => (
        <Text key={line}>{line}</Text>
      ))}
      <Area width={width} height={height - lines.length}>
        <Charts card={card} />
      </Area>
      <Announce lines={cardInWords(card)} />
    </>
  );
}

/** Each line takes as many whole phrases as fit, so that a label is never parted from its value. */
function packPhrases(phrases: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const fits = lines.length > 0 && widthOf(`${lines.at(-1)} · ${phrase}`) <= width;
    lines.push(fits ? `${lines.pop()} · ${phrase}` : phrase);
  }
  return lines;
}
