import { useSelector } from '@xstate/react';
import type { Delivery, Shot } from '../../../machines/cricket/dice.ts';
import { at } from '../../../machines/lists.ts';
import { isChoosingPair } from '../../../machines/match/game.ts';
import { optionsFor, type Role, roles, sideIn } from '../../../machines/match/opponents.ts';
import type { Match } from '../../../machines/match/rules.ts';
import { canRoll } from '../../../machines/play/session.ts';
import { type Binding, type Bindings, deliberate } from '../../components/bindings.ts';
import { shotKeys } from './shots.tsx';
import type { MatchView } from './sidebar.tsx';

/** The batter has the left of the keyboard and the bowler the right, so that two pairs of hands fit. */
export const choiceKeys: Readonly<Record<Shot | Delivery, string>> = {
  ...shotKeys,
  yorker: 'j',
  spinner: 'k',
  bouncer: 'l',
};

export const keysFor = (role: Role) => optionsFor[role].map((option) => choiceKeys[option]);

export const playerIn = (match: Match, role: Role) => match.players[sideIn(match, role)];

/** Keys belong to the role, so each person changes keys at the innings break. */
export function swapInWords(match: Match): string {
  const changes = roles.flatMap((role) => {
    const { name, strategy } = playerIn(match, role);
    return strategy
      ? []
      : `${name} now ${role === 'shot' ? 'bats' : 'bowls'} with ${keysFor(role).join(' ')}`;
  });
  return `Swap keys: ${changes.join(', and ')}.`;
}

/** The screen learns only whether each role has chosen, so it has no choice that it could show by mistake. */
export function useReady({ play }: MatchView): Record<Role, boolean> {
  return {
    shot: useSelector(play, (now) => now?.context.sealed?.shot !== undefined),
    delivery: useSelector(play, (now) => now?.context.sealed?.delivery !== undefined),
  };
}

export function bowlingKeys({ session, play }: MatchView): Bindings {
  const { state } = session;
  if (!isChoosingPair(state)) {
    // Either player's keys roll for an appeal. Otherwise a late press is dropped without a warning.
    const isLbwKey = (key: string) => key === 'l' && !state.context.pair && state.status === 'active';
    const keys = roles.flatMap(keysFor);
    return [
      canRoll(session)
        ? deliberate({ keys, run: () => play?.send({ type: 'ROLL' }) })
        : { keys: keys.filter((key) => !isLbwKey(key)) },
    ];
  }
  const secretly = (role: Role): Binding => ({
    keys: keysFor(role),
    shows: [keysFor(role).join(' '), role === 'shot' ? 'bat' : 'bowl'],
    run: ({ name }) =>
      play?.send({ type: 'SEAL', part: { [role]: at(optionsFor[role], keysFor(role).indexOf(name)) } }),
  });
  return roles.map((role) => !playerIn(state.context, role).strategy && deliberate(secretly(role)));
}
