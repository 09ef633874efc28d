import { type Check, isCrash } from '../../../../machines/classroom/result.ts';
import type { ExerciseContext } from '../../../../machines/classroom/workshop/exercise.ts';
import { type Lesson, ruleToMend } from '../../../../machines/classroom/workshop/lesson.ts';
import type { Tone } from '../../../components/text.tsx';
import { inOneLine } from '../../screens/check-text.ts';

/** The one thing that the pupil should know, or do, now. */
export interface Status {
  readonly tone: Tone;
  readonly headline: string;
  readonly text: string;
  readonly isPass?: boolean;
}

interface Setting {
  readonly next: Lesson | undefined;
  readonly isHinting: boolean;
  readonly canCarryOver: boolean;
}

function toMend({ rules, example }: Lesson, check: Check): Status {
  const demand = `${rules[check.name]}.`;
  // A lesson's message names values, which mean little without what was typed and thrown.
  const test = example && check.case ? ` The test: ${check.case}.` : '';
  if (check.verdict === 'unsure') {
    const rule = check.name === 'runs' || example ? '' : ` The rule: ${demand}`;
    return { tone: 'strong', headline: '? Not sure yet', text: check.got + rule + test };
  }
  // Python itself would tell the pupil of a crash, so that is not kept back as a hint.
  // A lesson is no hunt for a bug, so what it got wrong is said at once too.
  if (check.name === 'runs' || isCrash(check) || example)
    return { tone: 'alarm', headline: '× Fix this first', text: (check.slip || check.got) + test };
  return { tone: 'alarm', headline: '× Make this true next', text: demand };
}

function statusIn(
  { lesson, work, marking, written }: ExerciseContext,
  { next, isHinting, canCarryOver }: Setting,
): Status {
  const trouble = (headline: string, text: string): Status => ({ tone: 'alarm', headline, text });
  if (!work) return { tone: 'faint', headline: 'Opening…', text: '' };
  if (work.type === 'unreadable') return trouble('Your file cannot be read', work.problem);
  if (work.type === 'missing') {
    return written.problem
      ? trouble(
          'Your file cannot be made',
          `${written.problem} Press r to try again, or use another folder: pavilion learn FOLDER`,
        )
      : trouble('Your file is not there', 'Save it with the name below, or press r for a new one.');
  }
  if (work.type !== 'program')
    return {
      tone: 'strong',
      headline: 'Your file has no code in it',
      text: 'Press o to open it. Write your program, and save it.',
    };
  if (marking.isExerciseAtFault)
    return trouble(
      'This exercise has a fault',
      `It is not your mistake. Tell your teacher: ${marking.problem}`,
    );
  if (marking.problem) return trouble('It could not be marked', `${marking.problem} Enter tries again.`);
  const kept = written.keptIn
    ? `Your old work is kept beside your file, in the folder ${written.keptIn}. `
    : '';
  if (written.carriedFrom && !isHinting) {
    const text = `Your file now has your program from "${written.carriedFrom}". Press o to open it.`;
    return { tone: 'strong', headline: 'Start here', text };
  }
  if (work.isStarter && (!isHinting || lesson.example)) {
    const text = canCarryOver
      ? 'Press c to go on from your last program that passed, or o to open a fresh copy.'
      : 'Press o to open your file. Each time you save, it is marked here.';
    return { tone: 'strong', headline: 'Start here', text: kept + text };
  }
  if (!marking.marks)
    return {
      tone: 'strong',
      headline: 'Marking your program…',
      text: 'Python takes a few seconds to start.',
    };
  const check = ruleToMend(marking.marks);
  if (check) return toMend(lesson, check);
  const text = next
    ? `Press Enter for the next exercise, "${next.title}".`
    : 'That was the last exercise. You have finished the whole course!';
  return { tone: 'marked', headline: '✓ Every rule holds', text, isPass: true };
}

export function statusOf(context: ExerciseContext, setting: Setting): Status {
  const status = statusIn(context, setting);
  return { ...status, text: inOneLine(status.text) };
}

/** Says why a hint or Try it cannot be had. */
export function whyNotYet({ work, marking }: ExerciseContext): string {
  if (work && work.type !== 'program') return 'First save a program in your file.';
  if (marking.isExerciseAtFault) return 'There are no hints until your teacher fixes this exercise.';
  return marking.problem
    ? 'First press Enter, to mark it again.'
    : 'Wait a moment: your program is being marked.';
}
