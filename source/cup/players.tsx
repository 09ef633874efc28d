import { useSelector } from '@xstate/react';
import { useState } from 'react';
import {
  type CupPlan,
  checkPlayers,
  computers,
  type Entrant,
  fewestPlayers,
  mostPlayers,
  startLimits,
} from '../../machines/cup/plan.ts';
import { InputError } from '../../machines/input.ts';
import { at, clampIndex, range } from '../../machines/lists.ts';
import { parseName, sameName } from '../../machines/names.ts';
import { useDialog } from '../app/hooks.ts';
import { Announce } from '../components/announce.tsx';
import { cupBanner } from '../components/banner.tsx';
import { type Bindings, bind, sideKeys } from '../components/bindings.ts';
import { Field, type FieldState } from '../components/field.tsx';
import { Column, Gap } from '../components/layout.tsx';
import { Menu, type MenuEntry, type MenuProps } from '../components/menu.tsx';
import { useSize } from '../components/size.ts';
import { useField } from '../components/use-field.ts';
import { useMenu } from '../components/use-menu.ts';
import { spread } from '../drawing/fit.ts';
import { Screen } from '../screens/screen.tsx';
import { counted } from '../text/phrases.ts';
import type { CupProps } from './parts.ts';
import { useRemembered } from './remembered.ts';

const listWidth = 46;
const hint = 'Type each name, and press Enter after it.';

function PlayersPanel({ field, menu }: { field: FieldState; menu: MenuProps }) {
  const size = useSize();
  const hasBanner = size.height >= 30;
  return (
    <>
      <Gap />
      {hasBanner && cupBanner.picture}
      {hasBanner && <Gap />}
      <Column width={listWidth}>
        <Field prompt="  Add a player  " placeholder="a name, then Enter" {...field} />
      </Column>
      <Gap />
      <Column width={listWidth}>
        <Menu {...menu} rows={size.height - 3 - (hasBanner ? cupBanner.rows(size) + 1 : 0)} />
      </Column>
    </>
  );
}

/** Names are typed into the field, or ticked in the list of those who have played before. */
export function Players({ actor, parts, rules }: CupProps & { rules: Omit<CupPlan, 'players'> }) {
  const { format, bowling } = rules;
  const { players, cups } = useSelector(actor, ({ context }) => context);
  const { orWarn } = useDialog();
  const [added, setAdded] = useState(0);
  const [news, setNews] = useState('');
  const { field, text, editing } = useField({ resetKey: added });
  const lineUps = cups.map(({ state }) => state.context.plan.players);
  const [lastTime] = lineUps;
  // Everyone keeps their row when they are ticked or unticked, so that the mark stays on them.
  const [known, setKnown] = useState(useRemembered([...players, ...lineUps.flat()]));
  const playing = ({ name }: Entrant) => players.find((each) => sameName(each.name, name));

  const detailsOf = ({ strategy, headStart }: Entrant) =>
    [strategy && (bowling ? strategy : 'computer'), bowling && headStart && `+${counted(headStart, 'run')}`]
      .filter(Boolean)
      .join(', ');
  const inWords = (player: Entrant) => [player.name, detailsOf(player)].filter(Boolean).join(', ');

  function seat(next: readonly Entrant[], words: string): void {
    if (next.length > Math.max(players.length, mostPlayers[format])) checkPlayers(format, next);
    const isNew = ({ name }: Entrant) => !known.some((each) => sameName(each.name, name));
    setKnown([...next.filter(isNew), ...known]);
    setNews(`${words}. ${counted(next.length, 'player')}.`);
    actor.send({ type: 'PLAYERS', players: next });
  }
  function add(player: Entrant): void {
    if (playing(player)) throw new InputError(`${player.name} is already playing.`);
    seat([...players, player], `${inWords(player)} is in`);
    setAdded(added + 1);
  }
  function addComputer(): void {
    const free = range(players.length + 1, 1)
      .map((nth) => ({ name: `Computer ${nth}` }))
      .filter((each) => !playing(each));
    add({ ...at(free, 0), strategy: computers[0] });
  }
  function start(): void {
    checkPlayers(format, players);
    const entrants = players.map((player) => (bowling ? player : { ...player, headStart: undefined }));
    actor.send({ type: 'START', plan: { ...rules, players: entrants } });
  }

  const commands: MenuEntry[] = [
    {
      label:
        players.length < fewestPlayers
          ? `Make the draw (needs ${fewestPlayers} players)`
          : `Make the draw for ${players.length} players`,
      choose: orWarn(start),
    },
    { label: 'Add a computer', choose: orWarn(addComputer) },
    ...(lastTime
      ? [
          {
            label: `Add the last cup's ${lastTime.length} players`,
            choose: orWarn(() =>
              seat([...players, ...lastTime.filter((each) => !playing(each))], 'They are in'),
            ),
          },
        ]
      : []),
  ];
  const rows = known.map((each) => {
    const player = playing(each);
    const shown = player ?? each;
    return {
      label: spread(`[${player ? '✓' : ' '}] ${shown.name}`, detailsOf(shown), listWidth - 2),
      spoken: `${inWords(shown)}, ${player ? 'playing' : 'not playing'}`,
      choose: orWarn(() =>
        player
          ? seat(
              players.filter((one) => one !== player),
              `${player.name} is out`,
            )
          : add(each),
      ),
    };
  });
  const { menu, keys, choose } = useMenu([...commands, ...rows]);
  const markedRow = known[menu.index - commands.length];
  const marked = markedRow && playing(markedRow);

  function playerKeys(player: Entrant): Bindings {
    const change = (changed: Entrant) =>
      seat(players.with(players.indexOf(player), changed), inWords(changed));
    const kinds = [undefined, ...(bowling ? computers : computers.slice(0, 1))];
    const strategy = bowling || !player.strategy ? kinds[kinds.indexOf(player.strategy) + 1] : undefined;
    const moveStart = (by: number) => clampIndex((player.headStart ?? 0) + by, startLimits.max) || undefined;
    return [
      bind('tab', 'computer', () => change({ ...player, strategy })),
      bowling && sideKeys('head start', (by) => change({ ...player, headStart: moveStart(by) })),
    ];
  }

  return (
    <Screen
      {...parts}
      crumbs={[...parts.crumbs, 'Players']}
      title={`Who is playing? ${players.length} of up to ${mostPlayers[format]}`}
      help={[
        `${hint} Enter also ticks or unticks a marked name. Tab makes a marked player a computer, and with bowling ← and → set their head start.`,
        ...parts.help,
      ]}
      isTyping
      keys={
        text.trim()
          ? [
              editing,
              bind(
                'enter',
                'add',
                orWarn(() => add({ name: parseName(text) })),
              ),
            ]
          : [
              ...(marked ? playerKeys(marked) : []),
              markedRow && { keys: [' '], run: choose },
              editing,
              ...keys,
            ]
      }
    >
      <PlayersPanel field={field} menu={menu} />
      <Announce
        lines={[
          `Who is playing? ${hint} Then Enter makes the draw. Up and Down find computers and earlier names.`,
        ]}
      />
      <Announce lines={[news]} />
    </Screen>
  );
}
