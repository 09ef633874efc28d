import { Box } from 'ink';
import type { Check, Marks } from '../../../../machines/classroom/result.ts';
import {
  type Lesson,
  type Progress,
  ruleToMend,
  type Standing,
} from '../../../../machines/classroom/workshop/lesson.ts';
import { countOf } from '../../../../machines/lists.ts';
import { capitalised } from '../../../../machines/names.ts';
import { BigText } from '../../../components/big-text.tsx';
import { Bar } from '../../../components/chance-bar.tsx';
import type { Sidebar } from '../../../components/frame.tsx';
import { Centred, Gap, Section } from '../../../components/layout.tsx';
import { Picture } from '../../../components/picture.tsx';
import { useSize } from '../../../components/size.ts';
import { Figure, toned } from '../../../components/table.tsx';
import { Paragraph, paintOf, Text, type Tone } from '../../../components/text.tsx';
import { sideBySide } from '../../../drawing/columns.ts';
import { cut, spread, wrap } from '../../../drawing/fit.ts';
import { paint } from '../../../drawing/paint.ts';

export const standings: Readonly<Record<Standing, { sign: string; word: string }>> = {
  new: { sign: ' ', word: 'not started' },
  checking: { sign: '…', word: 'being marked' },
  started: { sign: '•', word: 'started' },
  done: { sign: '✓', word: 'done' },
};

const countDone = (course: readonly Lesson[], progress: Progress) =>
  countOf(
    course.map(({ name }) => progress[name]),
    'done',
  );

export const doneOf = (course: readonly Lesson[], progress: Progress) =>
  `${countDone(course, progress)} of ${course.length}`;

interface CourseProps {
  readonly course: readonly Lesson[];
  readonly progress: Progress;
}

const CourseBar = ({ course, progress }: CourseProps) => (
  <Section>
    <Figure label={toned('faint', 'Exercises done')} value={doneOf(course, progress)} />
    <Bar share={countDone(course, progress) / course.length} width={useSize().width} tone="accent" />
  </Section>
);

export function courseSidebar(course: readonly Lesson[], progress: Progress, marked?: Lesson): Sidebar {
  const { word } = standings[progress[marked?.name ?? ''] ?? 'new'];
  return {
    title: 'Your progress',
    body: (
      <>
        <BigText text={`${countDone(course, progress)}/${course.length}`} tone="accent" />
        <Gap />
        <CourseBar course={course} progress={progress} />
        <Gap />
        <Paragraph tone="strong">{marked?.title}</Paragraph>
        <Paragraph tone="faint">{`${capitalised(word)}${marked?.minutes ? `. About ${marked.minutes} minutes.` : ''}`}</Paragraph>
        <Gap />
        <Paragraph>{marked?.about}</Paragraph>
      </>
    ),
    strip: () => [`${doneOf(course, progress)} exercises done`],
  };
}

interface Tick {
  readonly sign: string;
  readonly word: string;
  readonly tone: Tone;
}

/** Only one rule is shown in red, since the pupil is to fix one thing at a time. */
function tickOf(check: Check | undefined, toMend: Check | undefined): Tick {
  if (check?.verdict === 'pass') return { sign: '✓', word: 'holds', tone: 'accent' };
  if (!check || check !== toMend) return { sign: '·', word: check ? 'later' : '', tone: 'faint' };
  return check.verdict === 'fail'
    ? { sign: '×', word: 'fix', tone: 'alarm' }
    : { sign: '?', word: 'unsure', tone: 'strong' };
}

function rulesOf({ rules }: Lesson, marks: Marks | undefined) {
  return Object.entries(rules).map(([name, demand]) => {
    const check = marks?.checks.find((each) => each.name === name);
    return { name, demand, ...tickOf(check, ruleToMend(marks)) };
  });
}

export const countHolding = ({ checks }: Marks) => checks.filter(({ verdict }) => verdict === 'pass').length;

const rowsBesideRules = 12;

function Rules({ rules }: { rules: ReturnType<typeof rulesOf> }) {
  const { width, height } = useSize();
  const linesOf = (mostLines: number) =>
    rules.flatMap(({ name, demand, sign, word, tone }) => {
      const paintRule = paintOf(tone);
      const sentence = wrap(demand, width - 2);
      // A teacher's rule has no short name, so its sentence stands beside the sign.
      if (name === demand)
        return sideBySide([[sign], mostLines > 1 ? sentence : [cut(demand, width - 2)]], 1).map((line) =>
          paintRule(line),
        );
      const heading = paintRule(spread(`${sign} ${capitalised(name)}`, word, width));
      return [heading, ...sentence.map((line) => paint.faint(`  ${line}`))].slice(0, mostLines);
    });
  const whole = linesOf(Infinity);
  return <Picture lines={whole.length + rowsBesideRules <= height ? whole : linesOf(1)} />;
}

export function rulesSidebar(lesson: Lesson, marks: Marks | undefined, courseProps: CourseProps): Sidebar {
  const rules = rulesOf(lesson, marks);
  const score = marks ? countHolding(marks) : '?';
  const ticks = rules.map(({ sign, tone }) => paintOf(tone)(sign)).join(' ');
  const done = doneOf(courseProps.course, courseProps.progress);
  return {
    title: 'Rules',
    body: (
      <>
        <BigText text={`${score}/${rules.length}`} tone={marks?.verdict === 'pass' ? 'accent' : 'first'} />
        <Centred>
          <Text tone="faint">rules hold</Text>
        </Centred>
        <Gap />
        <Rules rules={rules} />
        <Box flexGrow={1} />
        <Gap />
        <CourseBar {...courseProps} />
      </>
    ),
    strip: (width) => [spread(`Rules ${ticks}`, paint.faint(`${done} exercises done`), width)],
  };
}
