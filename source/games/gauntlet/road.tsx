import { Box } from 'ink';
import { challenges, type GauntletChoice, keep } from '../../../machines/gauntlet/moves.ts';
import { type Foe, fullName, gateCount } from '../../../machines/gauntlet/road.ts';
import { foesAhead, gatesPassed, priceOf, prizeOf, type Run } from '../../../machines/gauntlet/rules.ts';
import { at, bothSides, type Side } from '../../../machines/lists.ts';
import { Centred, Gap } from '../../components/layout.tsx';
import type { MenuProps } from '../../components/menu.tsx';
import { useSize } from '../../components/size.ts';
import { Text, type Tone } from '../../components/text.tsx';
import type { Size } from '../../drawing/fit.ts';
import { Card } from './card.tsx';
import type { Advice } from './coach.ts';
import { Gatehouse } from './gatehouse.tsx';
import { type Scale, Sprite } from './sprite.tsx';
import { heroTitle } from './text.ts';

export interface RoadProps {
  readonly run: Run;
  readonly marked?: GauntletChoice;
  readonly menu: MenuProps;
  readonly advice: Advice;
}

/** The scale is `undefined` if the cards have no room for pictures of the foes. */
function scaleFor({ width, height }: Size): Scale | undefined {
  if (width >= 150 && height >= 48) return 2;
  return width >= 85 && height >= 34 ? 1 : undefined;
}

/** A foe can be challenged only if its gate is the next one. */
export const challengeOf = (run: Run, gate: number, side: Side) =>
  run.recruit && gate === gatesPassed(run) ? challenges[side] : undefined;

const isBeaten = ({ wins }: Run, foe: Foe) => wins.some((fight) => fight.foe === foe);

export const foeTone = (run: Run, gate: number): Tone => (gate < gatesPassed(run) ? 'faint' : 'second');

export const Terms = ({ foe }: { foe: Foe }) => (
  <>
    <Text>{`Each die thrown again costs ${priceOf(foe)} skill.`}</Text>
    <Text>{`Beating ${foe.name} pays ${prizeOf(foe)} skill.`}</Text>
  </>
);

export const markedFoe = ({ run, marked }: RoadProps) =>
  marked?.type === 'CHALLENGE' ? foesAhead(run)[marked.side] : undefined;

function FoeCard({ gate, side, width, ...road }: RoadProps & { gate: number; side: Side; width: number }) {
  const { run, marked, advice } = road;
  const scale = scaleFor(useSize());
  const foe = at(run.road.gates, gate)[side];
  const choice = challengeOf(run, gate, side);
  const tone = foeTone(run, gate);
  const note = isBeaten(run, foe)
    ? 'beaten'
    : run.fight?.foe === foe
      ? 'fighting'
      : choice && advice.get(choice);
  return (
    <Card
      title={width >= 22 ? fullName(foe) : foe.name}
      width={width}
      tone={tone}
      isMarked={choice !== undefined && choice === marked}
      figures={{ strength: foe.strength, cost: priceOf(foe), prize: `+${prizeOf(foe)}` }}
      note={note}
    >
      {scale && <Sprite figure={isBeaten(run, foe) ? 'Grave' : foe.creature} tone={tone} scale={scale} />}
    </Card>
  );
}

function Recruits({ run, marked, advice }: RoadProps) {
  return (
    <>
      <Box justifyContent="center" columnGap={2} flexShrink={0}>
        {keep.map((choice, index) => {
          const { name, strength, skill } = at(run.road.recruits, index);
          return (
            <Card
              key={name}
              title={name}
              width={18}
              tone="first"
              isMarked={choice === marked}
              figures={{ strength, skill }}
              note={advice.get(choice)}
            />
          );
        })}
      </Box>
      <Gap />
      <Centred>
        <Text>Strength is your life in a fight. Skill pays to throw a die again:</Text>
        <Text>each foe sets a cost for that, and pays a prize in skill when beaten.</Text>
      </Centred>
    </>
  );
}

/** A meeting draws the hero face to face with the marked foe. */
function Meeting(props: RoadProps) {
  const { run } = props;
  const foe = markedFoe(props) ?? run.fight?.foe;
  return (
    <Box justifyContent="center" alignItems="center" columnGap={3} flexShrink={0}>
      <Sprite figure="Hero" tone="first" />
      <Box flexDirection="column" width={38}>
        <Text tone="first" bold>
          {heroTitle(run)}
        </Text>
        <Text>{`strength ${run.recruit?.strength}, skill ${run.purse}`}</Text>
        {foe && (
          <Box flexDirection="column" marginTop={1}>
            <Text tone="second" bold>
              {fullName(foe)}
            </Text>
            <Terms foe={foe} />
          </Box>
        )}
      </Box>
      {foe && <Sprite figure={foe.creature} tone="second" />}
    </Box>
  );
}

/** The five gates run from left to right, each with its two foes, and the hero or the recruits go below. */
export function Road(props: RoadProps) {
  const { run } = props;
  const size = useSize();
  const width = Math.min(Math.floor(size.width / gateCount), 34);
  const gap = width > 18 ? 1 : 0;
  return (
    <>
      <Box flexGrow={1} />
      <Box justifyContent="center" flexShrink={0}>
        {run.road.gates.map(([{ name }], gate) => (
          <Box key={name} flexDirection="column" alignItems="center" width={width}>
            <Gatehouse run={run} gate={gate} width={width} isTall={size.height >= 24} />
            {bothSides.map((side) => (
              <FoeCard key={side} {...props} gate={gate} side={side} width={width - 2 * gap} />
            ))}
          </Box>
        ))}
      </Box>
      <Gap />
      {run.recruit ? <Meeting {...props} /> : <Recruits {...props} />}
      <Box flexGrow={1} />
    </>
  );
}
