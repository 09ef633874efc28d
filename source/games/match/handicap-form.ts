import type { Answers } from '../../../machines/app/form.ts';
import { bothSides, mapPair, type Pair, range, type Side, sum } from '../../../machines/lists.ts';
import { openingChance } from '../../../machines/match/odds.ts';
import { type Format, type Handicap, mostExtraWickets, type Player } from '../../../machines/match/rules.ts';
import type { Question } from '../../screens/form/questions.ts';
import { counted, percent } from '../../text/phrases.ts';

// The form numbers the players in the order in which they were named, and a handicap numbers them in batting order.

const mostOffered = 5;

export const sideAnswered = (answer?: string) => bothSides.find((side) => `${side}` === answer);

/** `first` is the player who bats first. */
export function handicapFrom({ helped, extra }: Answers, format: Format, first: Side): Handicap | undefined {
  const player = sideAnswered(helped);
  if (!format.bowling || mostExtraWickets(format) === 0 || player === undefined) return undefined;
  return { side: player === first ? 0 : 1, wickets: Number(extra) };
}

/** With a toss, the chance is the mean of those for each winner of it. */
function chancesInWords(answers: Answers, format: Format, players: Pair<Player>): string {
  const known = sideAnswered(answers.first);
  const chances = (known === undefined ? bothSides : [known]).map((first) => {
    const chance = openingChance({ ...format, handicap: handicapFrom(answers, format, first) });
    return first === 0 ? chance : 1 - chance;
  });
  const chance = sum(chances) / chances.length;
  const shares = mapPair(
    [chance, 1 - chance],
    (share, player) => `${players[player].name} ${percent(share)}`,
  );
  return `If both play perfectly: ${shares.join(', ')}.`;
}

export function askHandicap(answers: Answers, format: Format, players: Pair<Player>): Question[] {
  if (!format.bowling || !(mostExtraWickets(format) > 0)) return [];
  const noteWith = (more: Answers) => chancesInWords({ ...answers, ...more }, format, players);
  const askWho: Question = {
    kind: 'choice',
    id: 'helped',
    label: 'Handicap',
    choices: [
      { value: 'none', label: 'None' },
      ...players.map(({ name }, player) => ({ value: `${player}`, label: `Extra wickets for ${name}` })),
    ],
    noteOn: (helped) =>
      helped === 'none' ? noteWith({ helped }) : 'Next, choose how many, and see the chance.',
  };
  const askHowMany: Question = {
    kind: 'choice',
    id: 'extra',
    label: 'Extra wickets',
    choices: range(Math.min(mostOffered, mostExtraWickets(format)), 1).map((extra) => ({
      value: `${extra}`,
      label: `${extra} more: ${counted(format.wickets + extra, 'wicket')} against ${format.wickets}`,
    })),
    noteOn: (extra) => noteWith({ extra }),
  };
  return sideAnswered(answers.helped) === undefined ? [askWho] : [askWho, askHowMany];
}
