import { tossWinner } from '../../../machines/dice/stream.ts';
import type { Answers } from '../../../machines/form.ts';
import { otherSide, type Pair } from '../../../machines/lists.ts';
import {
  defaultFormat,
  type Format,
  oversLimits,
  type Player,
  shotDice,
  shots,
  strategies,
  wicketsLimits,
} from '../../../machines/match/rules.ts';
import { defaultPlayers } from '../../../machines/names.ts';
import { useServices } from '../../app/services.ts';
import { Form } from '../../components/form/form.tsx';
import {
  askDice,
  askName,
  askPlayerNames,
  askWhole,
  diceChosen,
  type Question,
} from '../../components/form/questions.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { formatName } from '../../narration/match.ts';
import { gameTitles } from '../../text/phrases.ts';
import { helpText } from '../help-text.ts';
import { facesOf } from './shots.ts';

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

const sidebar: Sidebar = {
  title: 'The shots',
  draw: ({ width }) => [
    ...shots.flatMap((shot) => ['', paint.strong(shotDice[shot].name), facesOf(shotDice[shot])]),
    '',
    ...wrap(
      'You pick one before each ball. OUT goes to the Appeal Die, which takes a wicket three times in four.',
      width,
    ).map((line) => paint.faint(line)),
  ],
  strip: () => [],
};

/** `seed` is the one that the match will have, so the toss repeats with it. */
export function MatchSetup({ seed, lastNames }: { seed: number; lastNames?: readonly string[] }) {
  const { navigation } = useServices();

  function start(answers: Answers): void {
    const format = presets[answers.format ?? ''] ?? {
      overs: Number(answers.overs),
      wickets: Number(answers.wickets),
    };
    const players = playersOf(answers);
    const byToss = answers.first === 'toss';
    const first = byToss ? tossWinner(seed) : answers.first === '1' ? 1 : 0;
    const setup = { ...format, players: [players[first], players[otherSide(first)]] as const, byToss };
    navigation.send({ type: 'PLAY', plan: { kind: 'match', setup, dice: diceChosen(answers) } });
  }

  return (
    <Form
      crumbs={[gameTitles.match, 'Set-up']}
      title="Set up a match"
      help={helpText.match}
      sidebar={sidebar}
      questions={(answers) => questionsFor(answers, lastNames)}
      onSubmit={start}
    />
  );
}
