import { useSelector } from '@xstate/react';
import { useState } from 'react';
import { required } from '../../machines/app/context.ts';
import { finalOf, queueOf } from '../../machines/cup/cup.ts';
import { battingOrder } from '../../machines/cup/games.ts';
import type { SavedCup } from '../../machines/cup/saved.ts';
import { Announce } from '../components/announce.tsx';
import { Area } from '../components/areas.tsx';
import { cupBanner } from '../components/banner.tsx';
import { bind, lowestPriority, lowPriority, sideKeys } from '../components/bindings.ts';
import { Column, Gap, Middle } from '../components/layout.tsx';
import { Picture } from '../components/picture.tsx';
import { Scroll, type ScrollState, useScroll } from '../components/scroll.tsx';
import { useSize } from '../components/size.ts';
import { centre } from '../drawing/columns.ts';
import { cut, cutName, wrap } from '../drawing/fit.ts';
import { paint, sidePaints } from '../drawing/paint.ts';
import { Screen } from '../screens/screen.tsx';
import type { CupProps } from './parts.ts';
import { fixturesInWords, standingsInWords } from './spoken.ts';
import { drawFixtures, drawStandings, type StandingsProps } from './standings.tsx';
import {
  cupName,
  fixtureInWords,
  gameName,
  newsOf,
  notesOn,
  progressOf,
  resultInWords,
  stageOf,
  whoWaits,
} from './text.ts';

interface PanelProps extends StandingsProps {
  readonly note: string;
  readonly label: string;
  readonly showsFixtures: boolean;
  readonly scroll: ScrollState;
}

function BoardPanel({ note, label, showsFixtures, scroll, ...props }: PanelProps) {
  const { cup, marked } = props;
  const size = useSize();
  const { width } = size;
  const headline = marked
    ? `${paint.strong(`${label}:`)} ${battingOrder(marked)
        .map(({ name }, side) => sidePaints[side]?.(cutName(name, (width - label.length - 5) >> 1)))
        .join(' v ')}`
    : paint.marked(newsOf(cup));
  const waiting = marked ? whoWaits(cup, marked, width) : '';
  const heading = [
    ...wrap(headline, width),
    ...[note, waiting].filter(Boolean).map((line) => paint.faint(cut(line, width))),
  ];
  const rows = size.height - heading.length - 1;
  const drawing = (showsFixtures ? drawFixtures : drawStandings)(props, { ...size, height: rows });
  const hasBanner = drawing.lines.length + cupBanner.rows(size) + 2 <= rows;
  return (
    <Middle>
      {hasBanner && cupBanner.picture}
      {hasBanner && <Gap />}
      <Picture lines={heading.map((line) => centre(line, width))} />
      <Gap />
      <Column width={drawing.width}>
        <Picture lines={[paint.faint(drawing.heading)]} />
        <Area width={Math.min(drawing.width, width)} height={Math.min(rows, drawing.lines.length)}>
          <Scroll {...scroll} lines={drawing.lines} centre={drawing.centre} />
        </Area>
      </Column>
    </Middle>
  );
}

function FixturesBeside(props: StandingsProps) {
  const { scroll } = useScroll(undefined);
  const { lines, centre } = drawFixtures(props, useSize());
  return <Scroll {...scroll} lines={lines} centre={centre} />;
}

/** Shows the table or the bracket, with the fixture that Enter plays. */
export function Board({ actor, parts, saved }: CupProps & { saved: SavedCup }) {
  const hasOthers = useSelector(actor, ({ context }) => context.cups.length > 1);
  const cup = saved.state.context;
  const { plan } = cup;
  const queue = queueOf(cup).sort(
    (one, other) => Number(saved.begun.includes(other.number)) - Number(saved.begun.includes(one.number)),
  );
  const [steps, setSteps] = useState(0);
  const [showsFixtures, setShowsFixtures] = useState(false);
  const marked = queue.at(steps % queue.length);
  const { scroll, keys: scrollKeys } = useScroll(`${showsFixtures} ${steps}`);
  const final = finalOf(cup);
  const label = marked && (marked === final ? 'The final' : marked === queue[0] ? 'Next' : 'Out of turn');
  const note = marked ? notesOn(marked, saved.begun.includes(marked.number)) : resultInWords(required(final));
  const standings = plan.format === 'league' ? 'table' : 'bracket';
  return (
    <Screen
      {...parts}
      crumbs={[...parts.crumbs, gameName(plan)]}
      corner={`seed ${plan.seed}`}
      title={`${cupName(plan)} · ${progressOf(cup)}`}
      sidebar={{
        title: 'Fixtures',
        body: <FixturesBeside cup={cup} marked={marked} />,
        // A bracket needs the width more, and Tab shows the fixtures in any window.
        leastWindowWidth:
          plan.format === 'knockout' ? 24 * (Math.ceil(Math.log2(plan.players.length)) + 1) : 0,
      }}
      keys={[
        marked && bind('enter', 'play', () => actor.send({ type: 'PLAY', number: marked.number })),
        marked && bind('a', 'absent', () => actor.send({ type: 'ABSENT', number: marked.number })),
        queue.length > 1 && lowPriority(sideKeys('pick', (by) => setSteps(steps + by))),
        lowPriority(
          bind('tab', showsFixtures ? standings : 'fixtures', () => setShowsFixtures(!showsFixtures)),
        ),
        lowPriority(bind('n', 'new cup', () => actor.send({ type: 'NEW' }))),
        hasOthers && lowPriority(bind('o', 'other cups', () => actor.send({ type: 'LIST' }))),
        lowestPriority(scrollKeys),
        // The Space that lifted the cup may still be held.
        { keys: [' '] },
      ]}
    >
      <BoardPanel {...{ cup, marked, note, showsFixtures, scroll }} label={label ?? ''} />
      <Announce lines={showsFixtures ? fixturesInWords(cup) : standingsInWords(cup)} />
      <Announce
        lines={
          marked
            ? [`${stageOf(marked)}. ${label}: ${fixtureInWords(marked)}.`, note, whoWaits(cup, marked)]
            : [newsOf(cup)]
        }
      />
    </Screen>
  );
}
