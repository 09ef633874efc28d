import { swingOf } from '../../../machines/encounter/rules.ts';
import type { GauntletSession } from '../../../machines/gauntlet/game.ts';
import { choiceIn } from '../../../machines/gauntlet/moves.ts';
import type { Creature } from '../../../machines/gauntlet/road.ts';
import { type Fight, latestFight, prizeOf, type Round, stakeOf } from '../../../machines/gauntlet/rules.ts';
import { at } from '../../../machines/lists.ts';

/** Each creature has one phrase for how it arrives, and one for how it attacks. */
const manners: Readonly<Record<Creature, readonly [string, string]>> = {
  Boar: ['paws the ground', 'charges'],
  Rat: ['bares two yellow teeth', 'bites'],
  Wolf: ['circles, head low', 'springs'],
  Goblin: ['grins and draws a knife', 'stabs'],
  Ogre: ['shoulders a tree trunk', 'swings'],
  Spider: ['drops from the arch', 'pounces'],
  Troll: ['stands up, and up, and up', 'stamps'],
  Wraith: ['drifts through the bars', 'reaches out'],
  Dragon: ['opens one eye', 'breathes fire'],
  Witch: ['has been expecting you', 'casts a hex'],
};

const blows = ['You strike home', 'You find a gap', 'You press forward', 'You land a clean blow'];

function aboutRound({ foe }: Fight, last: Round, wasPaidFor: boolean): string {
  const swing = swingOf(...last.dice);
  if (swing === 0) return 'A tie, and nothing moves.';
  if (swing < 0) return `${foe.name} ${manners[foe.creature][1]}: you lose ${stakeOf(last)}.`;
  if (wasPaidFor) return `Skill well spent! ${foe.name} loses ${stakeOf(last)}.`;
  return `${at(blows, (last.round + last.dice[0]) % blows.length)}: ${foe.name} loses ${stakeOf(last)}.`;
}

export function commentary({ state, before }: GauntletSession): string {
  const fight = latestFight(state.context);
  const { foe, last, dice } = fight;
  const wasPaidFor = before !== undefined && choiceIn(before.log)?.type === 'THROW_AGAIN';
  if (state.hasTag('midTurn')) return 'A die is in the air.';
  if (state.matches('gateWon')) return `${foe.name} falls! You win ${prizeOf(foe)} skill, and rest.`;
  if (state.matches({ fighting: 'doomed' })) return 'Too little skill is left to throw again.';
  if (state.matches({ fighting: 'inPeril' }))
    return wasPaidFor ? 'No better. Pay again, or fall.' : 'Pay to throw again, or fall.';
  if (state.matches({ fighting: 'landed' })) {
    return dice[0] === dice[1]
      ? 'Level. If it stands, nothing moves.'
      : `${wasPaidFor ? 'Still behind' : 'Behind'}. Stand and you lose ${stakeOf(fight)}, but live.`;
  }
  return last ? aboutRound(fight, last, wasPaidFor) : `${foe.name} ${manners[foe.creature][0]}.`;
}
