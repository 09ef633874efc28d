import { championOf, queueOf } from '../../machines/cup/cup.ts';
import type { Fixture } from '../../machines/cup/fixture.ts';
import { battingOrder } from '../../machines/cup/games.ts';
import type { SavedCup } from '../../machines/cup/saved.ts';
import { bothSides, otherSide } from '../../machines/lists.ts';
import { useDialog } from '../app/hooks.ts';
import { cupBanner } from '../components/banner.tsx';
import type { MenuEntry } from '../components/menu.tsx';
import { numbered, useMenu } from '../components/use-menu.ts';
import { cutName } from '../drawing/fit.ts';
import { MenuPanel } from '../screens/menu-screen.tsx';
import { Screen } from '../screens/screen.tsx';
import { dateOf } from '../text/dates.ts';
import type { CupProps } from './parts.ts';
import { cupName, fixtureInWords, gameName, progressOf } from './text.ts';

function CupMenu({
  parts,
  title,
  entries,
}: Pick<CupProps, 'parts'> & { title: string; entries: MenuEntry[] }) {
  const { menu, keys } = useMenu(numbered(entries));
  return (
    <Screen {...parts} crumbs={[...parts.crumbs, title]} title={title} keys={keys}>
      <MenuPanel menu={menu} banner={cupBanner} />
    </Screen>
  );
}

/** A forfeit needs `y`, which no earlier screen uses, so a held key cannot give a fixture away. */
export function Absent({ actor, parts, saved, fixture }: CupProps & { saved: SavedCup; fixture: Fixture }) {
  const { confirm, warn } = useDialog();
  const order = battingOrder(fixture);
  const queue = queueOf(saved.state.context);
  const putOff = order.map((player) => ({
    label: `Put ${cutName(player.name, 20)} off until later`,
    about: 'The others play first, and nothing is lost.',
    choose: () =>
      queue.every(({ players }) => players.includes(player))
        ? warn(`No fixture can go ahead without ${player.name}. The cup is saved, so it can wait.`)
        : actor.send({ type: 'ENTER', event: { type: 'PUT_OFF', name: player.name } }),
  }));
  const forfeit = bothSides.map((side) => {
    const [{ name }, other] = [order[side], order[otherSide(side)]];
    const event = { type: 'FORFEIT', number: fixture.number, name } as const;
    return {
      label: `${cutName(name, 20)} forfeits`,
      about: `${other.name} wins this fixture.`,
      choose: () =>
        confirm(`Does ${name} forfeit to ${other.name}? It cannot be undone.`, actor, {
          type: 'ENTER',
          event,
        }),
    };
  });
  return (
    <CupMenu
      parts={parts}
      title={`Absent from ${fixtureInWords(fixture, 30)}`}
      entries={[...putOff, ...forfeit]}
    />
  );
}

export function CupList({ actor, parts, cups }: CupProps & { cups: readonly SavedCup[] }) {
  const entries = cups.map(({ id, playedAt, state: { context: cup } }) => {
    const champion = championOf(cup);
    return {
      label: `${dateOf(Date.parse(playedAt))}  ${champion ? `Won by ${cutName(champion.name, 20)}` : progressOf(cup)}`,
      about: `${cupName(cup.plan)}. ${gameName(cup.plan)}.`,
      choose: () => actor.send({ type: 'SHOW', id }),
    };
  });
  return <CupMenu parts={parts} title="Every cup" entries={entries} />;
}
