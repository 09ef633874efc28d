import { bind } from '../../components/bindings.ts';
import { numberedDiceBanner } from '../../screens/dice-banner.tsx';
import { ChoiceStep } from '../../screens/form/steps.tsx';
import type { ScreenParts } from '../../screens/screen.tsx';

interface Option {
  readonly label: string;
  readonly about: string;
}

interface ChoiceProps<Value> extends ScreenParts {
  readonly label: string;
  readonly values: readonly Value[];
  readonly initial: Value;
  describe(value: Value): Option;
  onChoose(value: Value): void;
  onBack(): void;
}

/** One question, drawn as a game's set-up draws it. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const { label, values, describe, initial, onChoose, onBack, ...parts } = props;
  function answer(text: string): void {
    const chosen = values.find((value) => describe(value).label === text);
    if (chosen) onChoose(chosen);
  }
  return (
    <ChoiceStep
      screen={{ ...parts, back: bind('escape', 'back', onBack) }}
      question={{
        kind: 'choice',
        id: label,
        label,
        choices: values.map(describe).map(({ label, about }) => ({ value: label, label, about })),
      }}
      given={describe(initial).label}
      answer={answer}
      banner={numberedDiceBanner}
      keys={[]}
      earlier={[]}
      later={[]}
      labelWidth={0}
    />
  );
}
