import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import { longestComment, withDecision } from '../../../machines/classroom/decisions.ts';
import type { markMachine } from '../../../machines/classroom/mark.ts';
import type { Result } from '../../../machines/classroom/result.ts';
import { InputError, withCommas } from '../../../machines/input.ts';
import { graphemes } from '../../../machines/names.ts';
import { useAnnouncer } from '../../components/announce.tsx';
import { type Binding, bind, lowestPriority, lowPriority } from '../../components/bindings.ts';
import { cut } from '../../drawing/fit.ts';
import { printable } from '../../storage/file-error.ts';
import { decisionOn } from '../reports/summary.ts';
import { TryIt } from '../workshop/screens/try-it.tsx';
import { Cases } from './cases.tsx';
import { markScreen } from './mark-text.ts';
import { Ask } from './questions.tsx';

const commentHints = [
  "The pupil reads this on their feedback page, as their teacher's. An empty comment takes it back.",
];

/** A longer decision would take rows from the code. The comment's own screen has all of it. */
const longestNote = 100;

interface OpenResultProps {
  readonly actor: ActorRefFrom<typeof markMachine>;
  readonly opened: Result;
  readonly notices: readonly string[];
  readonly nextUnsure: Binding;
}

/** One program as it was when it was opened, so that a decision is always on the code that the teacher has seen. */
export function OpenResult({ actor, opened, notices, nextUnsure }: OpenResultProps) {
  const state = useSelector(actor, (now) => now);
  const isRead = useAnnouncer() !== undefined;
  const { tasks, results, decisions } = state.context;
  const result = withDecision(opened, results, decisions);
  const { decision, origin, source } = result;
  const task = printable(tasks.find(({ name }) => name === opened.task)?.title ?? '');
  const crumbs = [...markScreen.crumbs, printable(opened.pupil)];
  const goBack = () => actor.send({ type: 'BACK' });

  if (state.children.tryIt) return <TryIt actor={state.children.tryIt} latest={source} crumbs={crumbs} />;
  if (state.matches({ marking: { view: { cases: 'commenting' } } })) {
    function comment(text: string): void {
      if (graphemes(text).length > longestComment)
        throw new InputError(`A comment has at most ${withCommas(longestComment)} characters.`);
      actor.send({ type: 'DECIDE', comment: text.trim() });
    }
    return (
      <Ask
        {...markScreen}
        crumbs={crumbs}
        title={task}
        label="Comment"
        isText
        draft={decision?.comment}
        hints={[...commentHints, '', `The marker says: ${printable(result.summary)}`]}
        action="save"
        onAnswer={comment}
        onBack={goBack}
      />
    );
  }

  const own = results.filter((each) => each.origin?.work === origin?.work && each.checks.length > 0);
  const index = own.findIndex((each) => each.task === opened.task);
  const [latest, next] = [own[index], own[(index + 1) % own.length]];
  const open = (other: Result) => () => actor.send({ type: 'OPEN', result: other });
  const isOld = latest !== undefined && latest.origin?.digest !== origin?.digest;
  const decide = (verdict: 'pass' | 'fail' | null) => () => actor.send({ type: 'DECIDE', verdict });
  const canTakeBack = decision?.verdict !== undefined || decision?.isLapsed === true;
  const note =
    cut(printable(decisionOn(result)), isRead ? Infinity : longestNote) ||
    `The marker says ${result.verdict}.`;
  return (
    <Cases
      key={`${origin?.work} ${opened.task} ${origin?.digest}`}
      result={result}
      task={task}
      notices={[...notices, ...(isOld ? ['The pupil has saved a change since. Press r to see it.'] : [])]}
      footnote={`${note} Press p to pass it, f to fail it, or c to comment.`}
      back={bind('escape', 'back', goBack)}
      keys={[
        state.can({ type: 'TRY' }) && bind('t', 'try it', () => actor.send({ type: 'TRY' })),
        canTakeBack && bind('u', decision?.isLapsed ? 'dismiss' : 'take back', decide(null)),
        nextUnsure,
        lowPriority(bind('c', 'comment', () => actor.send({ type: 'COMMENT' }))),
        lowPriority(bind('p', 'pass', decide('pass'))),
        lowPriority(bind('f', 'fail', decide('fail'))),
        next && next !== latest && lowPriority(bind('e', 'next task', open(next))),
        isOld && lowestPriority(bind('r', 'see the change', open(latest))),
      ]}
    />
  );
}
