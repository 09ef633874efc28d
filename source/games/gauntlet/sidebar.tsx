import type { GauntletSession } from '../../../machines/gauntlet/game.ts';
import type { GauntletState } from '../../../machines/gauntlet/machine.ts';
import { fullName } from '../../../machines/gauntlet/road.ts';
import {
  type GauntletSetup,
  gatesPassed,
  latestFight,
  priceOf,
  prizeOf,
  type Run,
} from '../../../machines/gauntlet/rules.ts';
import { stepsSince } from '../../../machines/play/session.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Section, Sections } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { headings, Table, toned } from '../../components/table.tsx';
import { Paragraph, Text } from '../../components/text.tsx';
import type { GameView } from '../../screens/game/game-view.ts';
import { commentary } from './commentary.ts';
import { roadInWords } from './spoken.ts';

export type GauntletView = GameView<GauntletSetup, GauntletState>;

function RoadAhead({ session }: { session: GauntletSession }) {
  const run = session.state.context;
  const rows = run.road.gates.flatMap((foes, gate) =>
    foes.map((foe, side) => {
      const isDecided = gate < gatesPassed(run) + (run.fight ? 1 : 0);
      const tone = foe === run.fight?.foe ? 'second' : isDecided ? 'faint' : 'plain';
      const cells = [
        side === 0 ? gate + 1 : '',
        fullName(foe),
        foe.strength,
        priceOf(foe),
        `+${prizeOf(foe)}`,
      ];
      return cells.map((cell) => toned(tone, cell));
    }),
  );
  return <Table rows={[headings('', 'foe', 'str', 'cost', 'prize'), ...rows]} align="llrrr" names={1} />;
}

const roadRows = 15;

const foeAt = ({ state }: GauntletSession) => latestFight(state.context).foe;

/** The newest round comes first. */
function PastRounds({ session }: { session: GauntletSession }) {
  const rows = Math.max(0, useSize().height - roadRows);
  const stood = stepsSince(session, 1).filter(
    ({ state }) => state.matches({ fighting: 'firstDie' }) || state.matches('gateWon'),
  );
  return (
    <Section title="The story so far">
      {stood
        .toReversed()
        .slice(0, rows)
        .map((step) => (
          <Text key={step.log.length} tone={foeAt(step) === foeAt(session) ? 'plain' : 'faint'}>
            {commentary(step)}
          </Text>
        ))}
    </Section>
  );
}

export const roadSidebar = (session: GauntletSession): Sidebar => ({
  title: 'The road',
  body: (
    <Sections>
      <RoadAhead session={session} />
      <PastRounds session={session} />
    </Sections>
  ),
});

/** A screen reader would read a table as bare figures, so each foe gets a line of words instead. */
export const spokenSidebar = (run: Run): Sidebar => ({
  title: 'The road',
  body: roadInWords(run).map((line) => <Paragraph key={line}>{line.replace('; ', ';\n')}</Paragraph>),
});
