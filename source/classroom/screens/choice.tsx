import { bind } from '../../components/bindings.ts';
import { numberedDiceBanner } from '../../screens/dice-banner.tsx';
import { ChoiceStep } from '../../screens/form/steps.tsx';
import type { ScreenParts } from '../../screens/screen.tsx';

export interface Option {
  readonly label: string;
  readonly about: string;
}

interface ChoiceProps<Value extends string> extends ScreenParts {
  readonly label: string;
  readonly values: readonly Value[];
  readonly options: Readonly<Record<Value, Option>>;
  readonly initial?: Value;
  onChoose(value: Value): void;
  onBack(): void;
}

/** One question, drawn as a game's set-up draws it. */
export function Choice<Value extends string>(props: ChoiceProps<Value>) {
  const { label, values, options, initial, onChoose, onBack, ...parts } = props;
  function answer(text: string): void {
    const chosen = values.find((value) => value === text);
    if (chosen) onChoose(chosen);
  }
  return (
    <ChoiceStep
      screen={{ ...parts, back: bind('escape', 'back', onBack) }}
      question={{
        kind: 'choice',
        id: label,
        label,
        choices: values.map((value) => ({ value, ...options[value] })),
      }}
      given={initial}
      answer={answer}
      banner={numberedDiceBanner}
      keys={[]}
      earlier={[]}
      later={[]}
      labelWidth={0}
    />
  );
}
