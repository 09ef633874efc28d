import type { Answers } from '../../../machines/app/form.ts';
import { tossWinner } from '../../../machines/dice/stream.ts';
import { otherSide, type Pair } from '../../../machines/lists.ts';
import { match } from '../../../machines/match/game.ts';
import {
  defaultFormat,
  type Format,
  type MatchSetup,
  oversLimits,
  type Player,
  strategies,
  wicketsLimits,
} from '../../../machines/match/rules.ts';
import { defaultPlayers } from '../../../machines/names.ts';
import {
  askDice,
  askName,
  askPlayerNames,
  askWhole,
  diceChosen,
  type Question,
} from '../../screens/form/questions.ts';
import type { SetUpForm } from '../../screens/form/set-up-form.ts';
import { formatName } from './text.ts';

const presets: Readonly<Record<string, Format>> = {
  Standard: defaultFormat,
  'Shoot-out': { overs: 1, wickets: 2 },
  T20: { overs: 20, wickets: 10 },
};

const computer = 'Computer';

const askFormat: Question = {
  kind: 'choice',
  id: 'format',
  label: 'Format',
  choices: [
    ...Object.entries(presets).map(([value, format]) => ({
      value,
      label: `${value}: ${formatName(format)}`,
    })),
    { value: 'custom', label: 'Other overs and wickets' },
  ],
};

const askOpponent: Question = {
  kind: 'choice',
  id: 'opponent',
  label: 'Opponent',
  choices: [
    {
      value: 'perfect',
      label: 'The computer, perfect',
      about: 'It always picks the shot with the best chance.',
    },
    { value: 'steady', label: 'The computer, steady', about: 'It plays Bat to every ball.' },
    { value: 'person', label: 'Another person', about: 'Two of you share the keyboard.' },
  ],
};

function playersOf({
  opponent,
  name0 = defaultPlayers[0],
  name1 = defaultPlayers[1],
}: Answers): Pair<Player> {
  const strategy = strategies.find((each) => each === opponent);
  return [{ name: name0 }, strategy ? { name: computer, strategy } : { name: name1 }];
}

function questionsFor(answers: Answers, lastNames?: readonly string[]): Question[] {
  const order = playersOf(answers).map(({ name }, side) => ({ value: `${side}`, label: name }));
  return [
    askFormat,
    ...(answers.format === 'custom'
      ? [askWhole('overs', 'Overs', oversLimits), askWhole('wickets', 'Wickets', wicketsLimits)]
      : []),
    askOpponent,
    ...(answers.opponent === 'person'
      ? askPlayerNames(answers, lastNames)
      : [
          askName('name0', 'Your name', {
            fallback: defaultPlayers[0],
            offered: lastNames?.[0],
            opponent: computer,
          }),
        ]),
    {
      kind: 'choice',
      id: 'first',
      label: 'Batting first',
      choices: [{ value: 'toss', label: 'Toss for it' }, ...order],
    },
    askDice,
  ];
}

/** The toss is decided by the match's seed, so that the same seed gives the same toss. */
function setupFrom(answers: Answers, seed: number): MatchSetup {
  const format = presets[answers.format ?? ''] ?? {
    overs: Number(answers.overs),
    wickets: Number(answers.wickets),
  };
  const players = playersOf(answers);
  const byToss = answers.first === 'toss';
  const first = byToss ? tossWinner(seed) : answers.first === '1' ? 1 : 0;
  return { ...format, players: [players[first], players[otherSide(first)]], byToss };
}

export const matchForm: SetUpForm = {
  game: match,
  questions: (answers, { names }) => questionsFor(answers, names),
  plan: (answers, _, seed) => ({ game: match, setup: setupFrom(answers, seed), dice: diceChosen(answers) }),
  people: (answers) => playersOf(answers).flatMap(({ name, strategy }) => (strategy ? [] : name)),
  summary: (answers) =>
    playersOf(answers)
      .map(({ name }) => name)
      .join(' v '),
};
