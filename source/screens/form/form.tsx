import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import type { Answers, formMachine } from '../../../machines/app/form.ts';
import { seedLimits } from '../../../machines/dice/stream.ts';
import { at } from '../../../machines/lists.ts';
import { useApp, useAppContext, useSettings } from '../../app/hooks.ts';
import type { Banner } from '../../components/banner.tsx';
import { bind, lowestPriority } from '../../components/bindings.ts';
import { withNotes } from '../../components/notes.tsx';
import { widest } from '../../drawing/columns.ts';
import type { ScreenParts } from '../screen.tsx';
import { askWhole, type Question } from './questions.ts';
import type { SetUpForm } from './set-up-form.ts';
import { ChoiceStep, PickStep, TextStep } from './steps.tsx';
import { playEvent, useSetUpContext } from './use-again.ts';

export type FormActor = ActorRefFrom<typeof formMachine>;

/** A game's set-up screen is given the parts that follow from its `GameScreens`. */
export interface SetUpProps extends ScreenParts {
  readonly actor: FormActor;
  readonly form: SetUpForm;
}

export const useAnswers = ({ actor }: SetUpProps): Answers =>
  useSelector(actor, ({ context }) => context.answers);

const askSeed = askWhole('seed', 'Seed', seedLimits);

const shownAnswer = (question: Question, answer = '') =>
  question.kind === 'choice' ? (question.choices.find(({ value }) => value === answer)?.label ?? '') : answer;

/** `lastTime` is the answer from this game's last set-up. */
function usualAnswer(question: Question, lastTime?: string): string | undefined {
  if (question.kind === 'text') return question.remembers ? lastTime : question.offered;
  return question.kind === 'choice' ? (question.suggested ?? lastTime) : undefined;
}

type Ending =
  | { readonly form: SetUpForm; readonly start?: undefined }
  | {
      readonly form: Pick<SetUpForm, 'questions'> & { readonly game: { readonly kind: string } };
      /** If this is given, it is called after the last answer in place of starting a game, and no seed is asked. */
      start(answers: Answers): void;
    };

type FormProps = ScreenParts & Ending & { readonly actor: FormActor; readonly banner: Banner };

/** Asks a game's set-up one question at a time. Esc goes back a question, and Tab asks for a seed. */
export function Form(given: FormProps) {
  const { actor, form, banner, start, ...parts } = given;
  const app = useApp();
  const context = useSetUpContext();
  const nextSeed = useAppContext('seed');
  const lastTime = useSettings().settings.answers[form.game.kind];
  const state = useSelector(actor, (now) => now);
  const { step, answers, seed } = state.context;
  const all = form.questions(answers, context);
  const isAskingSeed = state.matches('askingSeed');
  const question = isAskingSeed ? askSeed : at(all, step);
  const { id } = question;

  function answer(text: string): void {
    const soFar = { ...answers, [id]: text };
    if (isAskingSeed) actor.send({ type: 'SEED', seed: Number(text) });
    else if (step + 1 < form.questions(soFar, context).length)
      actor.send({ type: 'ANSWER', id, answer: text });
    else if (given.start) given.start(soFar);
    else app.send(playEvent(given.form, soFar, context, seed ?? nextSeed));
  }

  const layout = {
    banner,
    earlier: all
      .slice(0, step)
      .map((each) => ({ label: each.label, answer: shownAnswer(each, answers[each.id]) })),
    later: all.slice(isAskingSeed ? step : step + 1).map(({ label }) => label),
    labelWidth: widest(all.map(({ label }) => label)) + 2,
  };
  const props = {
    screen: {
      ...parts,
      sidebar: parts.sidebar && withNotes(parts.sidebar, parts.help),
      corner: seed === undefined ? '' : `seed ${seed}`,
      back: bind('escape', 'back', () => actor.send({ type: 'BACK' })),
    },
    keys: [
      !isAskingSeed && !start && lowestPriority(bind('tab', 'seed', () => actor.send({ type: 'ASK_SEED' }))),
    ],
    layout,
    // An answer from before the player went back is offered first.
    offered: (isAskingSeed ? seed?.toString() : answers[id]) ?? usualAnswer(question, lastTime?.[id]),
    answer,
  };
  if (question.kind === 'text') return <TextStep key={id} {...props} question={question} />;
  if (question.kind === 'choice') return <ChoiceStep key={id} {...props} question={question} />;
  return <PickStep key={id} {...props} question={question} />;
}
