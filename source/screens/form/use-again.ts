import { useSelector } from '@xstate/react';
import type { AppEvent } from '../../../machines/app/context.ts';
import type { Answers } from '../../../machines/app/form.ts';
import { useApp, useAppContext, useSettings } from '../../app/hooks.ts';
import { type Binding, bind, lowPriority } from '../../components/bindings.ts';
import { cut } from '../../drawing/fit.ts';
import { takes } from './questions.ts';
import type { Known, SetUpForm } from './set-up-form.ts';

export function useKnown(): Known {
  return {
    names: useSettings().settings.names,
    roster: useSelector(useAppContext('roster'), ({ context }) => context.contents.characters),
    lastPlayed: useAppContext('lastPlayed'),
  };
}

/** Starts the game that these answers describe, and has them remembered. */
export function playEvent(form: SetUpForm, answers: Answers, known: Known, seed: number): AppEvent {
  const names = form.people(answers);
  const remember = { answers: { [form.game.kind]: answers }, ...(names.length > 0 && { names }) };
  return { type: 'PLAY', plan: form.plan(answers, known, seed), seed, remember };
}

/** The key that plays a game's last set-up again. There is none if the form would now refuse any answer. */
export function useAgain(form: SetUpForm | undefined): Binding | undefined {
  const app = useApp();
  const known = useKnown();
  const seed = useAppContext('seed');
  const answers = useSettings().settings.answers[form?.game.kind ?? ''];
  if (!form || !answers) return undefined;
  if (!form.questions(answers, known).every((question) => takes(question, answers[question.id] ?? '')))
    return undefined;
  const meaning = `again: ${cut(form.summary(answers), 24)}`;
  return lowPriority(bind('a', meaning, () => app.send(playEvent(form, answers, known, seed))));
}
