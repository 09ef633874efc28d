import type { EncounterSession, EncounterState } from '../../../machines/encounter/game.ts';
import type { Endings } from '../../../machines/encounter/odds.ts';
import {
  type Encounter,
  type EncounterSetup,
  nextModifiers,
  outcomeOf,
  pointsPerModifier,
} from '../../../machines/encounter/rules.ts';
import { changeSentences, modifierSentences, roundWinner } from '../../../machines/encounter/steps.ts';
import type { Pair, Side } from '../../../machines/lists.ts';
import { type Character, isAlive } from '../../../machines/roster/character.ts';
import type { Announcement, GameText } from '../../text/game-text.ts';
import { counted } from '../../text/phrases.ts';
import { characterSummary } from '../../text/roster.ts';

export const ruleName = (suddenDeath: boolean) => (suddenDeath ? 'sudden death' : 'classic rules');

export const describeEncounter = ({ fighters, suddenDeath }: EncounterSetup) =>
  `${fighters.map(characterSummary).join(' v ')}, ${ruleName(suddenDeath)}`;

export const endingNames = ([first, second]: Pair<Character>): [keyof Endings, string][] => [
  ['first', `${first.name} kills`],
  ['second', `${second.name} kills`],
  ['stalemate', 'Stalemate'],
];

/** The ending is `undefined` while the encounter is undecided. */
export function endingOf(encounter: Encounter): string | undefined {
  const { fighters, rounds } = encounter;
  const [fallen, survivor] = isAlive(fighters[0]) ? [fighters[1], fighters[0]] : fighters;
  return {
    death: `${fallen.name} is dead. ${survivor.name} wins after ${counted(rounds.length, 'round')}.`,
    stalemate: `Stalemate: the strengths differ by less than ${pointsPerModifier}, so nobody can die.`,
    undecided: undefined,
  }[outcomeOf(encounter)];
}

function narrate({ state, before }: EncounterSession): Announcement {
  const { fighters, rounds, firstThrow } = state.context;
  const thrown = (side: Side, score?: number) => `${fighters[side].name} throws ${score}.`;
  const round = rounds.last;
  if (firstThrow !== undefined || !round) {
    const working = modifierSentences(fighters, nextModifiers(state.context));
    return { cells: [`Round ${rounds.length + 1}:`, thrown(0, firstThrow)], working };
  }
  return {
    cells: [`Round ${rounds.length}:`, thrown(1, round.throws[1]), roundWinner(round)],
    working: changeSentences(round),
    news: before?.state.matches('stalemate') ? undefined : endingOf(state.context),
  };
}

export const encounterText: GameText<EncounterSetup, EncounterState> = {
  title: 'Encounter',
  who: ({ fighters }) => fighters.map(({ name }) => name).join(' v '),
  narrate,
  standing: ({ state }) => state.context.fighters.map(characterSummary),
  result: ({ state }) => endingOf(state.context) ?? 'Undecided',
};
