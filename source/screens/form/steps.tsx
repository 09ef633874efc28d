import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { inputErrorOf } from '../../../machines/input.ts';
import type { Character } from '../../../machines/roster/character.ts';
import { useDialog } from '../../app/hooks.ts';
import { Announce } from '../../components/announce.tsx';
import { Area } from '../../components/areas.tsx';
import type { Banner } from '../../components/banner.tsx';
import { type Binding, type Bindings, bind, deliberate } from '../../components/bindings.ts';
import { Field } from '../../components/field.tsx';
import { Column } from '../../components/layout.tsx';
import { Menu } from '../../components/menu.tsx';
import { useSize } from '../../components/size.ts';
import { Paragraph, Text } from '../../components/text.tsx';
import { useField } from '../../components/use-field.ts';
import type { ListState } from '../../components/use-list.ts';
import { numbered, useMenu } from '../../components/use-menu.ts';
import { padEnd } from '../../drawing/columns.ts';
import { CharacterList, characterListWidth, useCharacterList } from '../character-list.tsx';
import { Screen, type ScreenParts } from '../screen.tsx';
import type { ChoiceQuestion, PickQuestion, TextQuestion } from './questions.ts';

interface EarlierAnswersProps {
  readonly earlier: readonly { readonly label: string; readonly answer: string }[];
  readonly labelWidth: number;
}

interface StepLayout extends EarlierAnswersProps {
  readonly banner: Banner;
  /** These are the labels of the questions still to come. */
  readonly later: readonly string[];
}

interface StepProps<Question> extends StepLayout {
  readonly screen: ScreenParts & { readonly back: Binding };
  readonly keys: Bindings;
  readonly question: Question;
  /** `given` is the answer from before the player went back, and `lastTime` is from this game's last set-up. */
  readonly given?: string;
  readonly lastTime?: string;
  answer(answer: string): void;
}

const formWidth = 47;

/** Centring a fixed height keeps a form still from question to question. */
const rowsForForm = (questions: number) => (questions > 3 ? 12 : 9);

function EarlierAnswers({ earlier, labelWidth }: EarlierAnswersProps) {
  return earlier.map(({ label, answer }, step) => (
    <Text key={step}>
      <Text tone="faint">{`  ${padEnd(label, labelWidth)}`}</Text>
      {answer}
    </Text>
  ));
}

/** Centres the question in the panel, under as many earlier answers as fit. */
function Step({
  banner,
  earlier,
  later,
  labelWidth,
  rows,
  children,
}: StepLayout & { rows: number; children: ReactNode }) {
  const size = useSize();
  const spare = size.height - rowsForForm(earlier.length + 1 + later.length);
  const bannerRows = banner.rows(size) < spare ? banner.rows(size) + 1 : 0;
  const margin = Math.max(0, Math.floor(0.4 * (spare - bannerRows)));
  const shown = earlier.slice(Math.max(0, earlier.length - (size.height - margin - bannerRows - rows)));
  return (
    <Box marginTop={margin} rowGap={1} flexShrink={0} flexDirection="column">
      {bannerRows > 0 && banner.picture}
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
  given,
  lastTime,
  answer,
  ...answered
}: StepProps<TextQuestion>) {
  const [error, setError] = useState<string>();
  const offered = given ?? (question.remembers ? lastTime : question.offered);
  const { field, text, editing } = useField({
    isPlain: question.isPlain,
    offered,
    onChange: () => setError(undefined),
  });
  const hint = offered ? `Enter keeps ${offered}; typing replaces it.` : question.hint;
  const note = question.noteOn?.(text) ?? '';
  const submit = () => setError(inputErrorOf(() => answer(question.check(text))));
  return (
    <Screen {...screen} isTyping keys={[editing, bind('enter', 'go on', submit), ...keys]}>
      <Step {...answered} rows={question.noteOn ? 6 : 4}>
        <Field
          prompt={`❯ ${padEnd(question.label, answered.labelWidth)}`}
          placeholder={question.placeholder}
          {...field}
        />
        {error && <Note text={error} isError />}
        <Box paddingLeft={2} flexDirection="column" flexShrink={0}>
          <Paragraph tone="faint">{answered.later.join('\n')}</Paragraph>
        </Box>
        {!error && <Note text={note || hint} />}
      </Step>
      <Announce lines={[`${question.label}? ${hint}`]} />
      <Announce lines={[error ?? note]} />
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
  const initial = choices.findIndex(({ value }) => value === (given ?? question.suggested ?? lastTime));
  const { menu, keys: menuKeys, marked } = useMenu(entries, initial);
  const chosen = choices.find((choice) => choice.label === marked?.label);
  const note = chosen && question.noteOn?.(chosen.value);
  return (
    <Screen {...screen} keys={[...menuKeys, ...keys]}>
      <Step {...answered} rows={choices.length + (note ? 6 : 4)}>
        <Box marginTop={answered.earlier.length > 0 ? 1 : 0}>
          <Text tone="strong">{`  ${label}`}</Text>
        </Box>
        <Announce lines={[`${label}?`]} />
        <Menu {...menu} />
        {marked?.about && <Note text={marked.about} />}
        {note && <Note text={note} />}
        <Announce lines={[note ?? '']} />
      </Step>
    </Screen>
  );
}

function Picker({
  label,
  list,
  ...answered
}: EarlierAnswersProps & { label: string; list: ListState<Character> }) {
  const { width, height } = useSize();
  return (
    <>
      <Column width={characterListWidth}>
        <EarlierAnswers {...answered} />
        <Text tone="strong">{`  ${label}`}</Text>
      </Column>
      <Area width={width} height={height - answered.earlier.length - 1}>
        <CharacterList list={list} />
      </Area>
    </>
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
    <Screen {...screen} {...keysWith(marked ? [deliberate(bind('enter', 'pick', pick)), ...keys] : [])}>
      <Announce lines={[`${question.label}?`]} />
      <Picker {...answered} label={question.label} list={list} />
    </Screen>
  );
}
