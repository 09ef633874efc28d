import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { inputErrorOf } from '../../../machines/input.ts';
import { useDialog } from '../../app/hooks.ts';
import { Announce } from '../../components/announce.tsx';
import { type Binding, type Bindings, bind } from '../../components/bindings.ts';
import { Field, useField } from '../../components/field.tsx';
import { Column, Section } from '../../components/layout.tsx';
import { Menu, numbered, useMenu } from '../../components/menu.tsx';
import { useSize } from '../../components/size.ts';
import { Paragraph, Text } from '../../components/text.tsx';
import { padEnd } from '../../drawing/columns.ts';
import { CharacterList, useCharacterList } from '../character-list.tsx';
import { Screen, type ScreenParts } from '../screen.tsx';
import type { ChoiceQuestion, PickQuestion, TextQuestion } from './questions.ts';

interface Answered {
  readonly earlier: readonly { readonly label: string; readonly answer: string }[];
  readonly labelWidth: number;
}

interface StepProps<Question> extends Answered {
  readonly screen: ScreenParts & { readonly back: Binding };
  readonly keys: Bindings;
  readonly question: Question;
  /** The labels of the questions still to come. */
  readonly later: readonly string[];
  /** The answer given before going back, and the one given in the last set-up of this game. */
  readonly given?: string;
  readonly lastTime?: string;
  answer(answer: string): void;
}

const formWidth = 47;
/** Most forms fit in this many rows. Centring a fixed height keeps the form still from question to question. */
const formRows = 14;

function EarlierAnswers({ earlier, labelWidth }: Answered) {
  return earlier.map(({ label, answer }, step) => (
    <Text key={step}>
      <Text tone="faint">{`  ${padEnd(label, labelWidth)}`}</Text>
      {answer}
    </Text>
  ));
}

/** The question in the middle of the panel, under as many earlier answers as leave it the rows that it needs. */
function Step({ earlier, labelWidth, rows, children }: Answered & { rows: number; children: ReactNode }) {
  const { height } = useSize();
  const margin = Math.max(0, (height - formRows) >> 1);
  const shown = earlier.slice(Math.max(0, earlier.length - (height - margin - rows)));
  return (
    <Box marginTop={margin} flexShrink={0} flexDirection="column">
      <Column width={formWidth}>
        <EarlierAnswers earlier={shown} labelWidth={labelWidth} />
        {children}
      </Column>
    </Box>
  );
}

const Note = ({ text, isError }: { text: string; isError?: boolean }) => (
  <Box paddingLeft={2} marginTop={isError ? 0 : 1} flexDirection="column" flexShrink={0}>
    <Paragraph tone={isError ? 'alarm' : 'faint'}>{text}</Paragraph>
  </Box>
);

export function TextStep({
  screen,
  keys,
  question,
  later,
  given,
  lastTime,
  answer,
  ...answered
}: StepProps<TextQuestion>) {
  const [error, setError] = useState<string>();
  const offered = given ?? (question.remembers ? lastTime : question.offered);
  const { field, text, editing } = useField({ offered, onChange: () => setError(undefined) });
  const hint = offered ? `Enter keeps ${offered}; typing replaces it.` : question.hint;
  const submit = () => setError(inputErrorOf(() => answer(question.check(text))));
  return (
    <Screen {...screen} isTyping keys={[editing, bind('enter', 'go on', submit), ...keys]}>
      <Step {...answered} rows={4}>
        <Field
          prompt={`❯ ${padEnd(question.label, answered.labelWidth)}`}
          placeholder={question.placeholder}
          {...field}
        />
        {error && <Note text={error} isError />}
        <Box paddingLeft={2} flexDirection="column" flexShrink={0}>
          <Paragraph tone="faint">{later.join('\n')}</Paragraph>
        </Box>
        {!error && <Note text={hint} />}
      </Step>
      <Announce lines={[`${question.label}? ${hint}`]} />
      <Announce lines={[error ?? '']} />
    </Screen>
  );
}

export function ChoiceStep({
  screen,
  keys,
  question,
  given,
  lastTime,
  answer,
  ...answered
}: StepProps<ChoiceQuestion>) {
  const { label, choices } = question;
  const entries = numbered(choices.map((choice) => ({ ...choice, choose: () => answer(choice.value) })));
  const initial = choices.findIndex(({ value }) => value === (given ?? lastTime));
  const { menu, keys: menuKeys, marked } = useMenu(entries, initial);
  return (
    <Screen {...screen} keys={[...menuKeys, ...keys]}>
      <Step {...answered} rows={choices.length + 5}>
        <Box marginTop={answered.earlier.length > 0 ? 1 : 0}>
          <Text tone="strong">{`  ${label}`}</Text>
        </Box>
        <Announce lines={[`${label}?`]} />
        <Menu {...menu} />
        {marked?.about && <Note text={marked.about} />}
      </Step>
    </Screen>
  );
}

export function PickStep({ screen, keys, question, answer, ...answered }: StepProps<PickQuestion>) {
  const { warn } = useDialog();
  const { list, marked, keysWith } = useCharacterList(question.characters, question.initial);
  function pick(): void {
    const error = marked && inputErrorOf(() => answer(question.check(marked)));
    if (error) warn(error);
  }
  return (
    <Screen {...screen} {...keysWith(marked ? [bind('enter', 'pick', pick), ...keys] : [])}>
      <Section>
        <EarlierAnswers {...answered} />
        <Text tone="strong">{`  ${question.label}`}</Text>
      </Section>
      <Announce lines={[`${question.label}?`]} />
      <CharacterList list={list} above={answered.earlier.length + 1} />
    </Screen>
  );
}
