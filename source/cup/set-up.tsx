import { useSelector } from '@xstate/react';
import type { Answers } from '../../machines/app/form.ts';
import {
  bowlingOversLimits,
  type CupPlan,
  fewestPlayers,
  mostPlayers,
  usualBowling,
  wicketsLimits,
} from '../../machines/cup/plan.ts';
import { useAppContext, useSettings } from '../app/hooks.ts';
import { cupBanner } from '../components/banner.tsx';
import { Form, type FormActor } from '../screens/form/form.tsx';
import { askChoice, askDice, askWhole, diceChosen } from '../screens/form/questions.ts';
import type { CupProps } from './parts.ts';
import { Players } from './players.tsx';
import { gameName } from './text.ts';

const aboutBowling = 'Both sides choose every ball, in secret. A player may have a head start.';

const askGame = askChoice('game', 'Game', [
  { value: 'cricket', label: gameName({}), about: 'Bat until you are out. Anyone can win.' },
  { value: 'bowling', label: gameName({ bowling: usualBowling }), about: aboutBowling },
  { value: 'custom', label: 'Bowling, other overs and wickets', about: aboutBowling },
]);

const askFormat = askChoice('format', 'Format', [
  {
    value: 'league',
    label: `League, for ${fewestPlayers} to ${mostPlayers.league}`,
    about: 'Everyone meets once, and then the top two play a final.',
  },
  {
    value: 'knockout',
    label: `Knockout, for ${fewestPlayers} to ${mostPlayers.knockout}`,
    about: 'Win and you go through. Lose and you are out.',
  },
]);

const askLength = [
  askWhole('overs', 'Overs', bowlingOversLimits),
  askWhole('wickets', 'Wickets', wicketsLimits),
];

const form = {
  game: { kind: 'cup' },
  questions: ({ game }: Answers) => [askGame, ...(game === 'custom' ? askLength : []), askDice, askFormat],
};

function rulesFrom(answers: Answers): Omit<CupPlan, 'players' | 'seed'> {
  const { game, format, overs, wickets } = answers;
  const bowling = game === 'custom' ? { overs: Number(overs), wickets: Number(wickets) } : usualBowling;
  return {
    format: format === 'league' ? 'league' : 'knockout',
    bowling: game === 'cricket' ? undefined : bowling,
    dice: diceChosen(answers),
  };
}

export function CupSetUp({ actor, parts, questions }: CupProps & { questions: FormActor }) {
  const answers = useSelector(actor, ({ context }) => context.answers);
  const seed = useAppContext('seed');
  const { change } = useSettings();
  const crumbs = [...parts.crumbs, 'New cup'];
  function start(given: Answers): void {
    change({ answers: { cup: given } });
    actor.send({ type: 'ANSWERED', answers: given });
  }
  return answers ? (
    <Players actor={actor} parts={{ ...parts, crumbs }} rules={{ ...rulesFrom(answers), seed }} />
  ) : (
    <Form
      {...parts}
      actor={questions}
      crumbs={crumbs}
      title="What kind of cup?"
      form={form}
      banner={cupBanner}
      start={start}
    />
  );
}
