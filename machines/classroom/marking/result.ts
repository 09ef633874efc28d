export const tasks = ['dice', 'characters', 'encounter'] as const;
export type Task = (typeof tasks)[number];

export const verdicts = ['pass', 'fail', 'unsure'] as const;
export type Verdict = (typeof verdicts)[number];

/** Each task's rules, in the order that a result lists them, with what each one demands. */
export const rules = {
  dice: {
    runs: 'It runs without a crash',
    dice: 'The d4, the d6 and the d12 each score from 1 to their number of sides',
    'score shown': 'The score is shown',
    'die shown': 'The die that was thrown is shown',
    repeats: 'The user can choose a die and throw again, as often as wanted',
    'other dice': 'No other die is thrown',
  },
  characters: {
    runs: 'It runs without a crash',
    dice: 'Each attribute has its own throw of a d12 and of a d4',
    formula: 'Strength and skill are each 10 + d12 ÷ d4, rounded down',
    'two characters': 'Two characters are made',
    file: 'The names, strengths and skills of both are stored in a file',
  },
  encounter: {
    runs: 'It runs without a crash',
    dice: 'Each character throws a d6, and the higher throw wins',
    strength: 'The winner gains, and the loser loses, the difference in strength ÷ 5, rounded down',
    skill: 'The winner gains, and the loser loses, the difference in skill ÷ 5, rounded down',
    tie: 'A tie changes nothing',
    'skill floor': 'Skill stops at 0',
    death: 'A character dies at a strength of 0 or less',
  },
} as const satisfies Record<Task, Record<string, string>>;

export type Rule<T extends Task> = keyof (typeof rules)[T];

/** The verdict on one rule. A text that does not apply is empty. */
export interface Check {
  readonly name: string;
  readonly verdict: Verdict;
  /** The case that was run, such as "The d12 shows 11 and the d4 shows 4". */
  readonly case: string;
  readonly expected: string;
  /** What the program did or, for `unsure`, why that cannot be judged. */
  readonly got: string;
  /** The likely mistake behind a fail, in a pupil's words. */
  readonly slip: string;
  /** The screen as a user would see it, with the scripted throws and the files in square brackets. */
  readonly transcript: string;
}

export interface Marks {
  readonly verdict: Verdict;
  /** One sentence on the first rule that decided the verdict. */
  readonly summary: string;
  readonly checks: readonly Check[];
}

/** Every text here may hold a pupil's control characters, so make it printable before showing it. */
export interface Result extends Marks {
  /** The path of the file that was run. */
  readonly program: string;
  /** The name of the pupil's file or folder. */
  readonly pupil: string;
}

/** What a judge found out about one rule. */
export type Finding = Pick<Check, 'verdict'> & Partial<Omit<Check, 'name' | 'verdict'>>;
export type Findings<T extends Task> = Partial<Record<Rule<T>, Finding>>;

export const unsure = (got: string, transcript = ''): Finding => ({ verdict: 'unsure', got, transcript });

/** The first fail, or else the first doubt, or else the first pass. */
export const worstOf = <F extends Finding>(findings: readonly (F | undefined)[]): F | undefined =>
  findings.find((each) => each?.verdict === 'fail') ??
  findings.find((each) => each?.verdict === 'unsure') ??
  findings.find((each) => each !== undefined);

/** A rule with no finding is `unsure`: nothing passes for want of being looked at. */
export function marksFrom(task: Task, findings: Readonly<Record<string, Finding | undefined>>): Marks {
  const checks = Object.entries(rules[task]).map(([name, demand]): Check => {
    const finding = findings[name] ?? unsure('Not judged, because it depends on another rule.');
    return { name, case: '', expected: demand, got: '', slip: '', transcript: '', ...finding };
  });
  const deciding = worstOf(checks.filter(({ name }) => findings[name]));
  if (deciding && deciding.verdict !== 'pass')
    return { verdict: deciding.verdict, summary: deciding.slip || deciding.got, checks };
  return checks.every(({ verdict }) => verdict === 'pass')
    ? { verdict: 'pass', summary: 'Every rule holds.', checks }
    : { verdict: 'unsure', summary: 'Some rules could not be judged.', checks };
}

/** The marks of a program that could not be run at all. */
export const unmarked = (task: Task, reason: string) => marksFrom(task, { runs: unsure(reason) });
