import { Box } from 'ink';
import { at } from '../../../machines/lists.ts';
import { averageOf, lossesOf } from '../../../machines/records/batting.ts';
import { Announce } from '../../components/announce.tsx';
import { Area } from '../../components/areas.tsx';
import { Chart, Histogram } from '../../components/chart.tsx';
import { useSize } from '../../components/size.ts';
import { Text } from '../../components/text.tsx';
import { widthOf } from '../../drawing/columns.ts';
import { sidePaints } from '../../drawing/paint.ts';
import type { Card, Figures } from '../../records/cards.ts';
import { counted } from '../../text/phrases.ts';

export const leastChartRows = 6;
/** What a chart of form and a histogram each need, to stand side by side. */
const leastChartWidth = 55;

/** Step 0 of a chart is the innings before those shown. A first innings has none, and stands in for it. */
const latestOf = (form: readonly number[], steps: number) => [
  form.at(-steps - 1) ?? at(form, 0),
  ...form.slice(-steps),
];

/** Two batters are drawn against each other, and one against their own average. */
function FormLines({ batters }: Pick<Card, 'batters'>) {
  const steps = Math.min(useSize().width >> 1, Math.max(...batters.map(({ form }) => form.length)));
  const lines = batters.map(({ name, form }) => ({ name, values: latestOf(form, steps) }));
  const average = { name: 'average', values: Array<number>(steps + 1).fill(averageOf(at(batters, 0))) };
  const series = [...lines, average]
    .slice(0, 2)
    .map((line, side) => ({ ...line, paint: at(sidePaints, side) }));
  return <Chart title="Form" unit="innings" steps={steps} series={series} />;
}

/** So few innings make a poor line. */
const ordinals = ['1st', '2nd', '3rd', '4th', '5th', '6th'];
const mostInningsAsBars = ordinals.length;
/** Any taller, and a few bars are slabs. */
const mostBarRows = 14;
const widthForWords = '1st innings '.length;

const hasLines = (batters: Card['batters']) => batters.some(({ form }) => form.length > mostInningsAsBars);

function Form({ batters }: Pick<Card, 'batters'>) {
  const { width } = useSize();
  const { name, form } = at(batters, 0);
  if (hasLines(batters)) return <FormLines batters={batters} />;
  const hasWords = form.length * widthForWords <= width;
  const bars = form.map((value, nth) => ({ label: at(ordinals, nth) + (hasWords ? ' innings' : ''), value }));
  const caption = hasWords ? (runs: number) => counted(runs, 'run') : String;
  return <Histogram title={`Form: ${name}'s runs in each innings`} bars={bars} caption={caption} />;
}

/** Both of a card's charts where there is room, and otherwise the first. */
export function Charts({ card: { batters, histogram } }: { card: Card }) {
  const { width, height: room } = useSize();
  const height = hasLines(batters) ? room : Math.min(room, mostBarRows);
  const form = batters.length > 0 && <Form batters={batters} />;
  const bars = histogram && <Histogram {...histogram} />;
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

const inWords = (figures: Figures) => figures.map(([label, value]) => `${label} ${value}`).join(', ');

function cardInWords({ gist, figures, against, batters, histogram }: Card): string[] {
  const opponents = against.map((each) => `${each.name} ${each.wins}, ${each.draws}, ${lossesOf(each)}`);
  return [
    `${gist} ${inWords(figures)}.`,
    against.length > 0 ? `Won, drawn and lost against: ${opponents.join('; ')}.` : '',
    ...batters.map(({ name, form }) => `${name}'s latest innings: ${form.slice(-10).join(', ')}.`),
    histogram
      ? `${histogram.title}: ${histogram.bars.map(({ label, value }) => `${label}: ${value}`).join(', ')}.`
      : '',
  ];
}

/** One row of a table, on a page of its own. Without a sidebar, its figures stand above its charts. */
export function CardView({ card, hasSidebar }: { card: Card; hasSidebar: boolean }) {
  const { width, height } = useSize();
  const lines = hasSidebar
    ? []
    : packed(
        card.figures.map(([label, value]) => `${label} ${value}`),
        width,
      );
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

/** As many phrases to a line as fit, none of them broken. */
function packed(phrases: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const fits = lines.length > 0 && widthOf(`${lines.at(-1)} · ${phrase}`) <= width;
    lines.push(fits ? `${lines.pop()} · ${phrase}` : phrase);
  }
  return lines;
}
