import type { CharactersSession, CharactersState } from '../../../machines/characters/game.ts';
import {
  type CharactersSetup,
  latestWorking,
  madeCharacters,
  type Working,
} from '../../../machines/characters/machine.ts';
import { chanceOfAttributeAtLeast } from '../../../machines/characters/odds.ts';
import { baseAttribute } from '../../../machines/characters/rules.ts';
import { attributeSteps } from '../../../machines/characters/steps.ts';
import { type Announcement, type GameText, lastRollIn } from '../../text/game-text.ts';
import { howOften } from '../../text/phrases.ts';
import { characterSummary } from '../../text/roster.ts';

/** The formula is filled in with the throws made so far, and its steps follow once both are known. */
export const workingOf = ({ d12, d4 }: Working) =>
  d12 && d4 ? attributeSteps(d12, d4) : `${baseAttribute} + ${d12 ?? 'd12'} ÷ d4, rounded down`;

const rarityOf = (value: number) => howOften(chanceOfAttributeAtLeast(value));

function narrate(session: CharactersSession): Announcement {
  const { context } = session.state;
  const working = latestWorking(context);
  const { side, attribute, value } = working;
  const worked = value ? [`${workingOf(working)}. Chance of ${value} or more: ${rarityOf(value)}.`] : [];
  return { cells: [`${context.names[side]}, ${attribute}:`, lastRollIn(session)], working: worked };
}

export const charactersText: GameText<CharactersSetup, CharactersState> = {
  title: 'Create characters',
  who: ({ names }) => names.join(' and '),
  narrate,
  standing: ({ state }) => madeCharacters(state.context).map(characterSummary),
  result: () => 'Both are made',
};
