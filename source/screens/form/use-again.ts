import { useSelector } from '@xstate/react';
import type { AppEvent } from '../../../machines/app/context.ts';
import type { Answers } from '../../../machines/app/form.ts';
import { useApp, useAppContext, useSettings } from '../../app/hooks.ts';
import { type Binding, bind, lowPriority } from '../../components/bindings.ts';
import { cut } from '../../drawing/fit.ts';
import { acceptsAnswer } from './questions.ts';
import type { SetUpContext, SetUpForm } from './set-up-form.ts';

export function useSetUpContext(): SetUpContext {
  return {
    names: useSettings().settings.names,
    roster: useSelector(useAppContext('roster'), ({ context }) => context.contents.characters),
    lastPlayed: useAppContext('lastPlayed'),
  };
}

/** Makes the event that starts a game with these answers, and remembers them for next time. */
export function playEvent(form: SetUpForm, answers: Answers, context: SetUpContext, seed: number): AppEvent {
  const names = form.people(answers);
  const remember = { answers: { [form.game.kind]: answers }, ...(names.length > 0 && { names }) };
  return { type: 'PLAY', plan: form.plan(answers, context, seed), seed, remember };
}

/** Returns the binding that repeats a game's last set-up, or `undefined` if the form would now refuse an answer. */
export function useAgain(form: SetUpForm | undefined): Binding | undefined {
  const app = useApp();
  const context = useSetUpContext();
  const seed = useAppContext('seed');
  const answers = useSettings().settings.answers[form?.game.kind ?? ''];
  if (!form || !answers) return undefined;
  const questions = form.questions(answers, context);
  if (!questions.every((each) => acceptsAnswer(each, answers[each.id] ?? ''))) return undefined;
  const meaning = `again: ${cut(form.summary(answers), 24)}`;
  return lowPriority(bind('a', meaning, () => app.send(playEvent(form, answers, context, seed))));
}
