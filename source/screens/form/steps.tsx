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

interface StepLayout {
  readonly banner: Banner;
  readonly earlier: readonly { readonly label: string; readonly answer: string }[];
  readonly labelWidth: number;
  /** These are the labels of the questions still to come. */
  readonly later: readonly string[];
}

interface StepProps<Question> {
  readonly layout: StepLayout;
  readonly screen: ScreenParts & { readonly back: Binding };
  readonly keys: Bindings;
  readonly question: Question;
  readonly offered?: string;
  answer(answer: string): void;
}

const formWidth = 47;

/** Centring a fixed height keeps a form still from question to question. */
const rowsForForm = (questions: number) => (questions > 3 ? 12 : 9);

function EarlierAnswers({ earlier, labelWidth }: StepLayout) {
  return earlier.map(({ label, answer }, step) => (
    <Text key={step}>
      <Text tone="faint">{`  ${padEnd(label, labelWidth)}`}</Text>
      {answer}
    </Text>
  ));
}

/** Centres the question in the panel, under as many earlier answers as fit. */
function Step({ layout, rows, children }: { layout: StepLayout; rows: number; children: ReactNode }) {
  const { banner, earlier, later } = layout;
  const size = useSize();
  const spare = size.height - rowsForForm(earlier.length + 1 + later.length);
  const bannerRows = banner.rows(size) < spare ? banner.rows(size) + 1 : 0;
  const margin = Math.max(0, Math.floor(0.4 * (spare - bannerRows)));
  const shown = earlier.slice(Math.max(0, earlier.length - (size.height - margin - bannerRows - rows)));
  return (
    <Box marginTop={margin} rowGap={1} flexShrink={0} flexDirection="column">
      {bannerRows > 0 && banner.picture}
      <Column width={formWidth}>
        <EarlierAnswers {...layout} earlier={shown} />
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

export function TextStep({ screen, keys, question, layout, offered, answer }: StepProps<TextQuestion>) {
  const [error, setError] = useState<string>();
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
      <Step layout={layout} rows={question.noteOn ? 6 : 4}>
        <Field
          prompt={`❯ ${padEnd(question.label, layout.labelWidth)}`}
          placeholder={question.placeholder}
          {...field}
        />
        {error && <Note text={error} isError />}
        <Box paddingLeft={2} flexDirection="column" flexShrink={0}>
          <Paragraph tone="faint">{layout.later.join('\n')}</Paragraph>
        </Box>
        {!error && <Note text={note || hint} />}
      </Step>
      <Announce lines={[`${question.label}? ${hint}`]} />
      <Announce lines={[error ?? note]} />
    </Screen>
  );
}

export function ChoiceStep({ screen, keys, question, layout, offered, answer }: StepProps<ChoiceQuestion>) {
  const { label, choices } = question;
  const entries = numbered(choices.map((choice) => ({ ...choice, choose: () => answer(choice.value) })));
  const initial = choices.findIndex(({ value }) => value === offered);
  const { menu, keys: menuKeys, marked } = useMenu(entries, initial);
  const chosen = choices.find((choice) => choice.label === marked?.label);
  const note = chosen && question.noteOn?.(chosen.value);
  return (
    <Screen {...screen} keys={[...menuKeys, ...keys]}>
      <Step layout={layout} rows={choices.length + (note ? 6 : 4)}>
        <Box marginTop={layout.earlier.length > 0 ? 1 : 0}>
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

function Picker({ layout, label, list }: { layout: StepLayout; label: string; list: ListState<Character> }) {
  const { width, height } = useSize();
  return (
    <>
      <Column width={characterListWidth}>
        <EarlierAnswers {...layout} />
        <Text tone="strong">{`  ${label}`}</Text>
      </Column>
      <Area width={width} height={height - layout.earlier.length - 1}>
        <CharacterList list={list} />
      </Area>
    </>
  );
}

export function PickStep({ screen, keys, question, layout, answer }: StepProps<PickQuestion>) {
  const { orWarn } = useDialog();
  const { list, marked, keysWith } = useCharacterList(question.characters, question.initial);
  const pick = orWarn(() => marked && answer(question.check(marked)));
  return (
    <Screen {...screen} {...keysWith(marked ? [deliberate(bind('enter', 'pick', pick)), ...keys] : [])}>
      <Announce lines={[`${question.label}?`]} />
      <Picker layout={layout} label={question.label} list={list} />
    </Screen>
  );
}
