import type { Answers } from '../../../machines/app/form.ts';
import { inputErrorOf } from '../../../machines/input.ts';
import { bothSides, mapPair, type Pair, range, type Side, sum } from '../../../machines/lists.ts';
import { openingChance, usefulExtraWickets } from '../../../machines/match/odds.ts';
import { type Format, headStartLimits, type Player } from '../../../machines/match/rules.ts';
import { askWhole, type Question } from '../../screens/form/questions.ts';
import { counted, percent } from '../../text/phrases.ts';

// The form numbers the players in the order in which they were named, and a handicap numbers them in batting order.

export const sideAnswered = (answer?: string) => bothSides.find((side) => `${side}` === answer);

/** The answer is a player's number for extra wickets, and has `runs` in front for a head start. */
const startedPlayer = (helped?: string) => bothSides.find((player) => `runs${player}` === helped);

/** `first` is the player who bats first. */
export function withHandicap({ helped, extra, headStart }: Answers, format: Format, first: Side): Format {
  const player = startedPlayer(helped) ?? sideAnswered(helped);
  if (!format.bowling || player === undefined) return format;
  const side = player === first ? 0 : 1;
  return startedPlayer(helped) === undefined
    ? { ...format, handicap: { side, wickets: Number(extra) } }
    : { ...format, headStart: { side, runs: Number(headStart) } };
}

/** With a toss, the chance is the mean of those for each winner of it. */
function chancesInWords(answers: Answers, format: Format, players: Pair<Player>): string {
  const known = sideAnswered(answers.first);
  const chances = (known === undefined ? bothSides : [known]).map((first) => {
    const chance = openingChance(withHandicap(answers, format, first));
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
  if (!format.bowling) return [];
  // The overs and wickets are not numbers until they have been asked.
  const mostExtra = format.overs && format.wickets ? usefulExtraWickets(format) : 0;
  const noteWith = (more: Answers) => chancesInWords({ ...answers, ...more }, format, players);
  const askWho: Question = {
    kind: 'choice',
    id: 'helped',
    label: 'Handicap',
    choices: [
      { value: 'none', label: 'None' },
      ...players.map(({ name }, player) => ({ value: `runs${player}`, label: `A head start for ${name}` })),
      ...(mostExtra > 0 ? players : []).map(({ name }, player) => ({
        value: `${player}`,
        label: `Extra wickets for ${name}`,
      })),
    ],
    noteOn: (helped) =>
      helped === 'none' ? noteWith({ helped }) : 'Next, choose how many, and see the chance.',
  };
  const askHowMany: Question = {
    kind: 'choice',
    id: 'extra',
    label: 'Extra wickets',
    choices: range(mostExtra, 1).map((extra) => ({
      value: `${extra}`,
      label: `${extra} more: ${counted(format.wickets + extra, 'wicket')} against ${format.wickets}`,
    })),
    noteOn: (extra) => noteWith({ extra }),
  };
  const runs = askWhole('headStart', 'Head start', headStartLimits);
  const askRuns: Question = {
    ...runs,
    hint: 'How many runs? Type a number to see the chances.',
    noteOn: (text) => (inputErrorOf(() => runs.check(text)) ? '' : noteWith({ headStart: runs.check(text) })),
  };
  if (startedPlayer(answers.helped) !== undefined) return [askWho, askRuns];
  return sideAnswered(answers.helped) === undefined || mostExtra === 0 ? [askWho] : [askWho, askHowMany];
}
