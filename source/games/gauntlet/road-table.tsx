import { keep } from '../../../machines/gauntlet/moves.ts';
import { foesAhead, gatesPassed, priceOf, prizeOf } from '../../../machines/gauntlet/rules.ts';
import { at, bothSides } from '../../../machines/lists.ts';
import { Centred, Gap } from '../../components/layout.tsx';
import { Menu } from '../../components/menu.tsx';
import { type Cell, headings, Table, toned } from '../../components/table.tsx';
import { Paragraph, Text } from '../../components/text.tsx';
import { table } from '../../drawing/columns.ts';
import { paint } from '../../drawing/paint.ts';
import { challengeOf, foeTone, markedFoe, type RoadProps, Terms } from './road.tsx';
import { heroTitle } from './text.ts';

// A small window shows the road as a table, with a row for each gate and its two foes side by side.

function gateRow({ run, marked }: RoadProps, gate: number): Cell[] {
  const isNext = gate === gatesPassed(run);
  const place = isNext
    ? toned('first', `@${gate + 1}`)
    : toned('faint', `${gate < gatesPassed(run) ? '●' : ' '}${gate + 1}`);
  const foes = bothSides.flatMap((side) => {
    const foe = at(run.road.gates, gate)[side];
    const isMarked = marked !== undefined && challengeOf(run, gate, side) === marked;
    const tone = isMarked ? 'marked' : foeTone(run, gate);
    const figures = [priceOf(foe), `+${prizeOf(foe)}`].map((figure) =>
      toned(tone === 'second' ? 'plain' : tone, figure),
    );
    return [toned(tone, `${isMarked ? '❯' : ' '}${foe.name.padEnd(6)}${foe.strength}`), ...figures];
  });
  return [place, ...foes];
}

function Recruits({ run, menu, advice }: RoadProps) {
  const rows = keep.map((choice, index) => {
    const { name, strength, skill } = at(run.road.recruits, index);
    return [name, `strength ${strength}`, `skill ${skill}`, paint.accent(advice.get(choice) ?? '')];
  });
  const entries = table(rows).map((label, index) => ({ ...at(menu.entries, index), label }));
  return (
    <>
      <Menu {...menu} entries={entries} />
      <Paragraph tone="faint">
        Strength is life. Skill pays a foe's cost to throw a die again, and a win pays its prize.
      </Paragraph>
    </>
  );
}

function Hero(props: RoadProps) {
  const { run, advice } = props;
  const foe = markedFoe(props);
  const coached = bothSides.flatMap((side) => {
    const choice = challengeOf(run, gatesPassed(run), side);
    const said = choice && advice.get(choice);
    return said ? `${foesAhead(run)[side].name} ${said}` : [];
  });
  return (
    <>
      <Table
        rows={[[toned('first', heroTitle(run)), `strength ${run.recruit?.strength}`, `skill ${run.purse}`]]}
        align="lll"
      />
      {foe && <Terms foe={foe} />}
      {coached.length > 0 && <Text tone="accent">{`Coach: ${coached.join(', ')}`}</Text>}
    </>
  );
}

export function RoadTable(props: RoadProps) {
  const { run } = props;
  const heading = headings('', ...bothSides.flatMap(() => ['strength', 'cost', 'prize']));
  return (
    <>
      <Centred>
        <Table
          rows={[heading, ...run.road.gates.map((_, gate) => gateRow(props, gate))]}
          align="lrrrrrr"
          names={1}
        />
      </Centred>
      <Gap />
      {run.recruit ? <Hero {...props} /> : <Recruits {...props} />}
    </>
  );
}
