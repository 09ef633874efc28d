import { lastToBat, runsOffTheBat, type Scorecard } from '../../../machines/cricket/innings.ts';
import { ballsPerOver, type Over, oversOf, runRate, tallyOf } from '../../../machines/cricket/tally.ts';
import { at, mapPair, type Pair, range } from '../../../machines/lists.ts';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf, type Tone } from '../../components/text.tsx';
import { padEnd, padStart } from '../../drawing/columns.ts';
import { cutName, fitName, spread } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { ballMark } from './pitch.tsx';

export interface CardProps {
  readonly card: Scorecard;
  readonly tones: Pair<Tone>;
  /** This is `undefined` in classic cricket, where an innings has no limit of overs. */
  readonly overs?: number;
}

export const runsAnOver = (runs: number, balls: number) => runRate(runs, balls)?.toFixed(0) ?? '-';

export function Tallies({ card: { innings }, tones }: CardProps) {
  const { width } = useSize();
  const column = Math.min(14, Math.floor(0.4 * width));
  const row = (label: string, [first, second]: Pair<string | number>) =>
    spread(paint.faint(label), `${first}`, width - column) + padStart(`${second}`, column);
  const [first, second] = mapPair(innings, tallyOf);
  const names = mapPair(innings, ({ name }, side) => paintOf(tones[side])(cutName(name, column - 1)));
  const lines = [
    row('', names),
    row('Fours', [first.fours, second.fours]),
    row('Sixes', [first.sixes, second.sixes]),
    row('No-run balls', [first.dots, second.dots]),
    row(
      'Runs an over',
      mapPair(innings, (each) => runsAnOver(runsOffTheBat(each), each.balls.length)),
    ),
  ];
  return <Picture lines={lines} />;
}

/** The innings go side by side, with one over to a row. If they do not fit, the rows scroll to the latest ball. */
export function Overs({ card, tones, overs }: CardProps) {
  const { width, height } = useSize();
  const begun = (balls: number) => Math.ceil(balls / ballsPerOver);
  const all = overs ?? Math.max(1, ...card.innings.map(({ balls }) => begun(balls.length)));
  const rows = Math.min(all, height - 1);
  const from = Math.max(0, begun(lastToBat(card).balls.length) - rows);
  const numberWidth = Math.max('Over'.length, `${from + rows}`.length);
  const column = ((width - numberWidth) >> 1) - 2;

  const cell = (over: Over | undefined, tone: Tone) => {
    const total = `${over?.total ?? ''}`;
    return padEnd(over?.balls.map(ballMark).join(' ') ?? '', column - total.length) + paintOf(tone)(total);
  };
  const columns = mapPair(card.innings, (each, side) => {
    const shown = oversOf(each, from, rows);
    const heading = paintOf(tones[side])(fitName(each.name, column));
    return [heading, ...range(rows).map((row) => cell(shown[row], tones[side]))];
  });
  const lines = ['Over', ...range(rows, from + 1)].map((number, row) =>
    [paint.faint(`${number}`.padStart(numberWidth)), ...columns.map((cells) => at(cells, row))].join('  '),
  );
  return <Picture lines={lines} />;
}
