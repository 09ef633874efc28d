import { Box } from 'ink';
import type { Die } from '../../../machines/dice/die.ts';
import { d6, dieThatRolled, type NumberRoll, numberedDice } from '../../../machines/dice/numbered.ts';
import { toArray } from '../../../machines/history.ts';
import { sum } from '../../../machines/lists.ts';
import { dieInHand } from '../../../machines/play/session.ts';
import type { RollerState } from '../../../machines/roller/game.ts';
import { Histogram } from '../../components/chart.tsx';
import { Field } from '../../components/field.tsx';
import type { Sidebar } from '../../components/frame.tsx';
import { Centred, Fill, Gap, Section, Sections } from '../../components/layout.tsx';
import { withNotes } from '../../components/notes.tsx';
import { Picture } from '../../components/picture.tsx';
import { headings, Table } from '../../components/table.tsx';
import { Text } from '../../components/text.tsx';
import { wrap } from '../../drawing/fit.ts';
import { entry } from '../../drawing/paint.ts';
import { DicePanel } from '../../screens/game/dice-panel.tsx';
import { GameScreen } from '../../screens/game/game-screen.tsx';
import type { GameView } from '../../screens/game/game-view.ts';
import { pickKeys } from '../../screens/game/pick-keys.ts';
import { counted, percent } from '../../text/phrases.ts';
import { reportOf } from './text.ts';
import { useTypedSides } from './use-typed-sides.ts';

function tallyOf({ context }: RollerState, die: Die<NumberRoll>) {
  const counts = die.sides.map(({ type, face }) => context.tally[type][face] ?? 0);
  const total = sum(counts);
  const recent = toArray(context.throws, 200).flatMap((roll) =>
    dieThatRolled(roll) === die ? roll.face : [],
  );
  return {
    counts,
    total,
    fair: 1 / counts.length,
    recent: recent.reverse(),
    heading: `${die.name}: ${counted(total, 'throw')}`,
  };
}

type Tally = ReturnType<typeof tallyOf>;

function tallySidebar({ counts, total, fair, recent, heading }: Tally): Sidebar {
  const rows = counts.map((count, index) => [
    index + 1,
    count,
    total > 0 ? percent(count / total) : '-',
    percent(fair),
  ]);
  return {
    title: heading,
    body: (
      <>
        <Sections>
          <Table rows={[headings('score', 'count', 'seen', 'fair'), ...rows]} align="rrrr" />
        </Sections>
        <Gap />
        <Fill leastRows={2}>
          {({ width, height }) => (
            <Section title="Recent, newest first">
              <Picture lines={wrap(recent.join(' '), width).slice(0, height - 1)} />
            </Section>
          )}
        </Fill>
      </>
    ),
    strip: () => [`${heading}, ${percent(fair)} expected of each`, `Seen, from 1 up: ${counts.join(' ')}`],
  };
}

export function RollerGame({ view }: { view: GameView<undefined, RollerState> }) {
  const { session, pending, picked } = view;
  const inHand = numberedDice.find((die) => die === dieInHand(pending, picked)) ?? d6;
  const { last } = session.state.context.throws;
  const thrown = pending.state.context.throws.last;
  const onTable = thrown ? dieThatRolled(thrown) : inHand;
  // A die that has been picked but not yet thrown is shown blank.
  const index = onTable === inHand ? Math.max(0, pending.log.length - 1) : pending.log.length;
  const typedSides = useTypedSides(view);
  const tally = tallyOf(session.state, inHand);
  const bars = tally.counts.map((value, score) => ({
    label: `${score + 1}`,
    value,
    isMarked: last === inHand.sides[score],
  }));
  return (
    <GameScreen
      view={view}
      title={view.text.title}
      sidebar={withNotes(tallySidebar(tally), view.help)}
      keys={[pickKeys(view, numberedDice, inHand, 'die'), ...typedSides.keys]}
      spoken={[`The ${inHand.sides.length} sided die is in hand.`]}
    >
      <DicePanel
        view={view}
        slots={[{ label: inHand.name, die: inHand, index, pips: inHand === d6 }]}
        wordRows={3}
        chart={<Histogram title="Throws of each score" bars={bars} expected={tally.total * tally.fair} />}
      >
        <Centred>
          {last ? (
            <Text tone="strong">{reportOf(last)}</Text>
          ) : (
            <Text>Pick a die, and throw it with Space.</Text>
          )}
          <Box columnGap={3}>
            {numberedDice.map((die) => (
              <Text key={die.name}>{entry(`${die.sides.length} sides`, die === inHand)}</Text>
            ))}
            {view.play && (
              <Box width={8}>
                <Field prompt="type: " {...typedSides.field} />
              </Box>
            )}
          </Box>
        </Centred>
      </DicePanel>
    </GameScreen>
  );
}
