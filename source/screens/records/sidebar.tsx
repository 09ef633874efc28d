import { withCommas } from '../../../machines/input.ts';
import { lossesOf, type Opponent } from '../../../machines/records/league.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Section, Sections } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { Figure, toned } from '../../components/table.tsx';
import { Paragraph } from '../../components/text.tsx';
import { filled, padStart, widest } from '../../drawing/columns.ts';
import { spread } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import type { Card, Figures } from '../../records/view.ts';

const barWidth = 10;
const leastWidthForBars = 38;
/** These rows hold the summary, the opponents' heading and the gaps. */
const fixedRows = 5;
/** The honours are shown only if they leave this many rows for opponents. */
const leastOpponentRows = 5;

const FigureList = ({ figures }: { figures: Figures }) =>
  figures.map(([label, value]) => <Figure key={label} label={label} value={value} />);

const tallyOf = (each: Opponent) => [each.wins, each.draws, lossesOf(each)].map(withCommas).join('–');

function shareWon({ wins, games }: Opponent): string {
  // The bar is drawn with lines, since block characters would merge with the bars above and below.
  const won = filled(wins / games, barWidth).length;
  return paint.accent('━'.repeat(won)) + paint.faint('─'.repeat(barWidth - won));
}

function Opponents({ opponents }: { opponents: readonly Opponent[] }) {
  const { width } = useSize();
  const tallyWidth = widest(opponents.map(tallyOf));
  const figuresOf = (each: Opponent) =>
    width < leastWidthForBars ? tallyOf(each) : `${shareWon(each)} ${padStart(tallyOf(each), tallyWidth)}`;
  return (
    <Section>
      <Figure label={toned('faint', 'Against')} value={toned('faint', 'won–drawn–lost')} />
      <Picture lines={opponents.map((each) => spread(each.name, figuresOf(each), width))} />
    </Section>
  );
}

function Details({ card: { summary, figures, against = [] }, honours }: { card: Card; honours: Figures }) {
  const spare = useSize().height - figures.length - fixedRows;
  const honourRows = honours.length + 2;
  const hasHonours = honours.length > 0 && spare - honourRows >= Math.min(against.length, leastOpponentRows);
  return (
    <Sections>
      <Paragraph tone="strong">{summary}</Paragraph>
      <FigureList figures={figures} />
      {against.length > 0 && (
        <Opponents opponents={against.slice(0, Math.max(1, spare - (hasHonours ? honourRows : 0)))} />
      )}
      {hasHonours && (
        <Section title="Honours board">
          <FigureList figures={honours} />
        </Section>
      )}
    </Sections>
  );
}

/** A small window shows no summary strip, since the table needs the rows and Enter shows the details. */
export const sidebarOf = (card: Card, honours: Figures): Sidebar => ({
  title: card.title,
  body: <Details card={card} honours={honours} />,
});
