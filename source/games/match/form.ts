import type { Answers } from '../../../machines/app/form.ts';
import { tossWinner } from '../../../machines/dice/stream.ts';
import { otherSide, type Pair } from '../../../machines/lists.ts';
import { match } from '../../../machines/match/game.ts';
import {
  bowlingFormat,
  bowlingOversLimits,
  defaultFormat,
  type Format,
  formatOf,
  type MatchSetup,
  oversLimits,
  type Player,
  strategiesFor,
  wicketsLimits,
} from '../../../machines/match/rules.ts';
import { defaultPlayers } from '../../../machines/names.ts';
import {
  askChoice,
  askDice,
  askName,
  askPlayerNames,
  askWhole,
  diceChosen,
  type Question,
} from '../../screens/form/questions.ts';
import type { SetUpForm } from '../../screens/form/set-up-form.ts';
import { askHandicap, sideAnswered, withHandicap } from './handicap-form.ts';
import { formatName } from './text.ts';

const presets: Readonly<Record<string, Format>> = {
  Standard: defaultFormat,
  'Shoot-out': { overs: 1, wickets: 2 },
  T20: { overs: 20, wickets: 10 },
};

/** These two answers are the formats with bowling, which are offered first. */
export const hasBowling = ({ format = 'bowling' }: Answers) => ['bowling', 'customBowling'].includes(format);

function formatFrom(answers: Answers): Format {
  if (answers.format === 'bowling') return bowlingFormat;
  const custom = {
    overs: Number(answers.overs),
    wickets: Number(answers.wickets),
    bowling: hasBowling(answers),
  };
  return presets[answers.format ?? ''] ?? custom;
}

const aboutBowling = 'Both sides choose every ball, in secret.';
const aboutBatting = 'There is no bowling: only the batter chooses.';

const computer = 'Computer';

const askFormat = askChoice('format', 'Format', [
  {
    value: 'bowling',
    label: `Bowling: ${formatName({ ...bowlingFormat, bowling: false })}`,
    about: aboutBowling,
  },
  { value: 'customBowling', label: 'Bowling: other overs and wickets', about: aboutBowling },
  ...Object.entries(presets).map(([value, format]) => ({
    value,
    label: `${value}: ${formatName(format)}`,
    about: aboutBatting,
  })),
  { value: 'custom', label: 'Other overs and wickets', about: aboutBatting },
]);

const anotherPerson = { value: 'person', label: 'Another person', about: 'Two of you share the keyboard.' };

/** This question has its own id, so that the opponent of a match without bowling is not its default. */
const askRival = askChoice('rival', 'Opponent', [
  { value: 'rookie', label: 'The computer, rookie', about: 'It has a plain habit. Can you spot it?' },
  { value: 'captain', label: 'The computer, captain', about: 'It has a habit that is harder to see.' },
  { value: 'veteran', label: 'The computer, veteran', about: 'It hides its habit well.' },
  { value: 'perfect', label: 'The computer, perfect', about: 'It plays the best mix, and cannot be read.' },
  anotherPerson,
  { value: 'mystery', label: 'The mystery computer', about: 'Its habit changes from match to match.' },
]);

const askOpponent = askChoice('opponent', 'Opponent', [
  {
    value: 'perfect',
    label: 'The computer, perfect',
    about: 'It always picks the shot with the best chance.',
  },
  { value: 'steady', label: 'The computer, steady', about: 'It plays Bat to every ball.' },
  anotherPerson,
]);

const opponentIn = (answers: Answers) => (hasBowling(answers) ? answers.rival : answers.opponent);

function playersOf(answers: Answers): Pair<Player> {
  const { name0 = defaultPlayers[0], name1 = defaultPlayers[1] } = answers;
  const strategy = strategiesFor({ bowling: hasBowling(answers) }).find(
    (each) => each === opponentIn(answers),
  );
  return [{ name: name0 }, strategy ? { name: computer, strategy } : { name: name1 }];
}

function questionsFor(answers: Answers, lastNames?: readonly string[]): Question[] {
  const order = playersOf(answers).map(({ name }, side) => ({ value: `${side}`, label: name }));
  const bowling = hasBowling(answers);
  return [
    askFormat,
    ...(answers.format === 'custom' || answers.format === 'customBowling'
      ? [
          askWhole('overs', 'Overs', bowling ? bowlingOversLimits : oversLimits),
          askWhole('wickets', 'Wickets', wicketsLimits),
        ]
      : []),
    bowling ? askRival : askOpponent,
    ...(opponentIn(answers) === 'person'
      ? askPlayerNames(answers, lastNames)
      : [
          askName('name0', 'Your name', {
            fallback: defaultPlayers[0],
            offered: lastNames?.[0],
            opponent: computer,
          }),
        ]),
    askChoice('first', 'Batting first', [{ value: 'toss', label: 'Toss for it' }, ...order]),
    ...askHandicap(answers, formatFrom(answers), playersOf(answers)),
    askDice,
  ];
}

/** The toss is decided by the match's seed, so that the same seed gives the same toss. */
function setupFrom(answers: Answers, seed: number): MatchSetup {
  const format = formatFrom(answers);
  const players = playersOf(answers);
  const byToss = answers.first === 'toss';
  const first = byToss ? tossWinner(seed) : (sideAnswered(answers.first) ?? 0);
  return {
    ...formatOf(withHandicap(answers, format, first)),
    players: [players[first], players[otherSide(first)]],
    byToss,
  };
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
