import { useState } from 'react';
import { inputErrorOf } from '../../../machines/input.ts';
import { useServices } from '../../app/services.ts';
import { type Block, wrap } from '../../drawing/fit.ts';
import { entry, paint } from '../../drawing/paint.ts';
import { type Binding, bind } from '../bindings.ts';
import { CharacterList, useCharacterList } from '../character-list.tsx';
import { Field } from '../field.tsx';
import { Lines } from '../lines.tsx';
import { Menu, menuKeys } from '../menu.tsx';
import { Say } from '../say.tsx';
import { Screen, type ScreenParts } from '../screen.tsx';
import { useSize } from '../size.ts';
import type { ChoiceQuestion, PickQuestion, TextQuestion } from './questions.ts';

interface StepProps<Question> {
  readonly screen: ScreenParts & { readonly back: Binding };
  readonly question: Question;
  /** A line for each question before and after this one. */
  readonly earlier: Block;
  readonly later: Block;
  readonly label: string;
  /** The answer given before going back. */
  readonly given?: string;
  answer(answer: string): void;
}

/** As many of the earlier answers as leave the question the rows that it needs. */
function Earlier({ lines, needed }: { lines: Block; needed: number }) {
  const all = ['', ...lines];
  return <Lines lines={all.slice(Math.max(0, all.length - (useSize().height - needed)))} />;
}

function TextEntry({ question, earlier, later, label, given, answer }: StepProps<TextQuestion>) {
  const { width } = useSize();
  const [refusal, setRefusal] = useState<string>();
  const offered = given ?? question.offered;
  const hint = offered ? `Enter keeps ${offered}; typing replaces it.` : question.hint;
  const note = wrap(refusal ?? hint, width - 2).map(
    (line) => `  ${(refusal ? paint.alarm : paint.faint)(line)}`,
  );
  return (
    <>
      <Earlier lines={earlier} needed={4} />
      <Field
        prompt={entry(label, true)}
        offered={offered}
        placeholder={question.placeholder}
        onChange={() => setRefusal(undefined)}
        onSubmit={(text) => setRefusal(inputErrorOf(() => answer(question.check(text))))}
      />
      <Lines lines={refusal ? [...note, ...later] : [...later, '', ...note]} />
      <Say lines={[`${question.label}? ${hint}`]} />
      <Say lines={[refusal ?? '']} />
    </>
  );
}

export const TextStep = (props: StepProps<TextQuestion>) => (
  <Screen {...props.screen} isTyping keys={[{ keys: ['return'], shows: ['Enter', 'go on'] }]}>
    <TextEntry {...props} />
  </Screen>
);

export function ChoiceStep({
  screen,
  question: { label, choices },
  earlier,
  given,
  answer,
}: StepProps<ChoiceQuestion>) {
  return (
    <Screen {...screen} keys={menuKeys(choices)}>
      <Earlier lines={earlier.length > 0 ? [...earlier, ''] : []} needed={choices.length + 4} />
      <Lines lines={[`  ${paint.strong(label)}`]} />
      <Say lines={[`${label}?`]} />
      <Menu
        entries={choices.map((choice) => ({ ...choice, choose: () => answer(choice.value) }))}
        initial={Math.max(
          0,
          choices.findIndex(({ value }) => value === given),
        )}
      />
    </Screen>
  );
}

export function PickStep({ screen, question, earlier, answer }: StepProps<PickQuestion>) {
  const { warn } = useServices();
  const list = useCharacterList(question.characters);
  const { marked } = list;
  function pick(): void {
    const text = marked && inputErrorOf(() => answer(question.check(marked)));
    if (text) warn(text);
  }
  return (
    <Screen {...screen} {...list.screenProps([marked && bind('return', 'pick', pick)])}>
      <Lines lines={[...earlier, `  ${paint.strong(question.label)}`]} />
      <Say lines={[`${question.label}?`]} />
      <CharacterList list={list} above={earlier.length + 1} />
    </Screen>
  );
}
