import { Box } from 'ink';
import { fullName } from '../../../machines/gauntlet/road.ts';
import {
  ifItStands,
  isLost,
  isWon,
  landedDice,
  latestFight,
  priceOf,
  type Run,
  stakeOf,
  standingAfter,
} from '../../../machines/gauntlet/rules.ts';
import { keyLabel } from '../../components/bindings.ts';
import { Die } from '../../components/die.tsx';
import { Centred, Column, Fill, Gap } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { Figure, Table, toned } from '../../components/table.tsx';
import { Text } from '../../components/text.tsx';
import { centre } from '../../drawing/columns.ts';
import type { Size } from '../../drawing/fit.ts';
import { ChanceChart } from './chance-chart.tsx';
import type { Advice } from './coach.ts';
import { commentary } from './commentary.ts';
import { diceOf } from './fight-dice.ts';
import { promptsAt } from './prompts.ts';
import type { GauntletView } from './sidebar.tsx';
import { Sprite } from './sprite.tsx';
import { heroTitle } from './text.ts';
import { TugOfWar } from './tug-of-war.tsx';

interface FightProps {
  readonly view: GauntletView;
  readonly advice: Advice;
  /** An unaided fight shows no odds, and no chart of the chance. */
  readonly isAided: boolean;
}

function layoutFor({ width, height }: Size) {
  if (width >= 130 && height >= 34) return { dice: 'large', scale: 2, width: 130 } as const;
  if (width >= 70 && height >= 17) return { dice: 'normal', scale: 1, width: 74 } as const;
  return { dice: height >= 17 ? 'normal' : 'small', scale: undefined, width: 74 } as const;
}

/** The arena shows the two fighters with their dice, and the stake between them. */
function Arena({ view }: Pick<FightProps, 'view'>) {
  const { state } = view.session;
  const fight = latestFight(state.context);
  const { dice, scale } = layoutFor(useSize());
  const isOver = state.matches('gateWon');
  // Between rounds the last round's dice are still shown, but the stake is already the next round's.
  const isBetweenRounds =
    state.matches({ fighting: 'firstDie' }) && fight.last !== undefined && view.pending === view.session;
  const [mine, theirs] = diceOf(view, dice === 'small' ? ['', ''] : ['mine', 'theirs']);
  return (
    <Box justifyContent={scale ? 'space-between' : 'space-around'} flexShrink={0}>
      {scale && <Sprite figure="Hero" tone={state.hasTag('deadly') ? 'alarm' : 'first'} scale={scale} />}
      <Die {...mine} size={dice} />
      <Box flexDirection="column" alignItems="center" justifyContent="center" width={10} paddingBottom={1}>
        <Text tone="faint">
          {isBetweenRounds ? 'next round' : `round ${isOver ? fight.round - 1 : fight.round}`}
        </Text>
        {isOver ? <Text tone="marked">WON</Text> : <Text tone="strong">{`stake ${stakeOf(fight)}`}</Text>}
      </Box>
      <Die {...theirs} size={dice} />
      {scale && (
        <Sprite
          figure={isOver ? 'Grave' : fight.foe.creature}
          tone={isOver ? 'faint' : 'second'}
          scale={scale}
        />
      )}
    </Box>
  );
}

/** Each coin is a point of skill, and each pile of coins pays for one more throw. */
function Purse({ run }: { run: Run }) {
  const { width } = useSize();
  const price = priceOf(latestFight(run).foe);
  const piles = Array(Math.floor(run.purse / price)).fill('●'.repeat(price));
  const coins = [...piles, '·'.repeat(run.purse % price)].join(' ');
  const label = `skill ${run.purse} `;
  const note = `cost ${price}`;
  const fits = label.length + coins.length + note.length < width;
  return (
    <Box justifyContent="space-between" flexShrink={0}>
      <Text>
        {label}
        <Text tone="accent">{fits ? coins : `${piles[0]} × ${piles.length}`}</Text>
      </Text>
      <Text>{note}</Text>
    </Box>
  );
}

function Choices({ view: { session, play }, advice, isAided }: FightProps) {
  const { state } = session;
  const rows = promptsAt(state).map(({ choice, keys, label, price, odds = '' }) => [
    toned('marked', keyLabel(keys[0])),
    toned(price === undefined && state.hasTag('deadly') ? 'alarm' : 'plain', label),
    toned('plain', price === undefined ? '' : `pay ${price}`),
    toned(advice.has(choice) ? 'accent' : 'faint', advice.get(choice) ?? (isAided ? odds : '')),
  ]);
  const throwing = [
    toned('marked', keyLabel(' ')),
    session.log.length > 2 ? 'throw the dice' : 'throw: the higher die wins the stake',
  ];
  return (
    <Box height={3} flexShrink={0} justifyContent="center">
      {(play || advice.size > 0) && (
        <Table rows={rows.length > 0 ? rows : [throwing]} align="rlll" names={1} />
      )}
    </Box>
  );
}

/** The warning says that this throw would kill the hero, or that the next one could. */
function Danger({ view }: Pick<FightProps, 'view'>) {
  const { width } = useSize();
  const { state } = view.session;
  if (state.hasTag('deadly')) {
    return (
      <Text tone="alarm" bold inverse>
        {centre('!!!  THIS THROW KILLS YOU  !!!', width)}
      </Text>
    );
  }
  const fight = latestFight(state.context);
  const [kills, isKilled] = [isWon(standingAfter(fight, 1)), isLost(standingAfter(fight, -1))];
  if (!state.matches('fighting') || !(kills || isKilled)) return <Text> </Text>;
  const oneSided = kills ? `Win this round and ${fight.foe.name} falls.` : 'Lose this round and you die.';
  const ending = kills && isKilled ? 'Whoever loses this round dies.' : oneSided;
  return (
    <Centred>
      <Text tone={isKilled ? 'alarm' : 'accent'}>{ending}</Text>
    </Centred>
  );
}

export function Fight({ view, advice, isAided }: FightProps) {
  const size = useSize();
  const run = view.session.state.context;
  const fight = latestFight(run);
  const atRisk = landedDice(fight) ? Math.max(0, fight.strengths[0] - ifItStands(fight).strengths[0]) : 0;
  return (
    <>
      {!isAided && <Box flexGrow={1} />}
      <Gap />
      <Column width={layoutFor(size).width}>
        <Arena view={view} />
      </Column>
      <Gap />
      <Column width={layoutFor(size).width}>
        <Figure label={toned('first', heroTitle(run))} value={toned('second', fullName(fight.foe))} />
        <TugOfWar strengths={fight.strengths} atRisk={atRisk} />
        <Purse run={run} />
      </Column>
      <Gap />
      <Column width={layoutFor(size).width}>
        <Danger view={view} />
        <Centred>
          <Text tone="strong">{commentary(view.session)}</Text>
        </Centred>
      </Column>
      <Gap />
      <Choices view={view} advice={advice} isAided={isAided} />
      <Gap />
      <Fill leastRows={7}>{() => isAided && view.isSolved && <ChanceChart session={view.session} />}</Fill>
    </>
  );
}
