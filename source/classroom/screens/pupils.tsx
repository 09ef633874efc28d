import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import { type HandIn, looseEndsOf } from '../../../machines/classroom/hand-in.ts';
import type { markMachine } from '../../../machines/classroom/mark.ts';
import { useDialog } from '../../app/hooks.ts';
import { Announce } from '../../components/announce.tsx';
import { Area, WithAside, WithBelow } from '../../components/areas.tsx';
import { bind, lowPriority } from '../../components/bindings.ts';
import { List, rowsForList } from '../../components/list.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf, Text } from '../../components/text.tsx';
import { useList } from '../../components/use-list.ts';
import { padEnd, widest } from '../../drawing/columns.ts';
import { atLeast, cut, firstRows, fitName, wrap } from '../../drawing/fit.ts';
import { Screen } from '../../screens/screen.tsx';
import { printable } from '../../storage/file-error.ts';
import { countLooseEnds, tallyOf } from '../reports/summary.ts';
import { Cases, WorstCase } from './cases.tsx';
import { ClassRules, rowsForRules } from './class-rules.tsx';
import { LooseEndsPage } from './loose-ends.tsx';
import { howToSave, markScreen, verdictTones } from './mark-text.ts';

const nameOf = ({ pupil }: HandIn) => printable(pupil);
const verdictWidth = 'Verdict'.length;
const summaryRows = 2;
const rowsAroundList = summaryRows + 2;

/** The selected pupil's summary is repeated under the list, since a row may be too short for it. */
function Results({
  progress,
  summary,
  footnote,
  children,
}: {
  progress: string;
  summary: string;
  footnote: string;
  children: ReactNode;
}) {
  const { width, height } = useSize();
  return (
    <>
      <Text tone="strong">{`  ${progress}`}</Text>
      <Area width={width} height={height - rowsAroundList}>
        {children}
      </Area>
      <Picture lines={atLeast(summaryRows, firstRows(wrap(printable(summary), width), summaryRows))} />
      <Text tone="faint">{footnote}</Text>
    </>
  );
}

/** The table of pupils, which fills as their programs end. It stays mounted while a pupil's cases are open, so that it keeps its place. */
export function Pupils({ actor }: { actor: ActorRefFrom<typeof markMachine> }) {
  const state = useSelector(actor, (now) => now);
  const { task, folder = '', work, results, opened, problem } = state.context;
  const pupils = work.handIns;
  const { warn } = useDialog();
  const { list, marked, keysWith } = useList(pupils, nameOf);
  const back = (meaning: string) => bind('escape', meaning, () => actor.send({ type: 'BACK' }));
  if (opened) return <Cases result={opened} back={back('back')} />;
  const looseEnds = looseEndsOf(work, [...results.values()]);
  if (state.matches({ marking: { view: 'looseEnds' } }))
    return <LooseEndsPage looseEnds={looseEnds} back={back('back')} />;
  const leftOver = countLooseEnds(looseEnds);

  const markedResult = marked && results.get(marked);
  const isRunning = state.matches({ marking: { work: 'running' } });
  const progress =
    results.size < pupils.length
      ? `${isRunning ? 'Marking' : 'Stopped'}: ${results.size} of ${pupils.length} done${isRunning ? '…' : '.'}`
      : `${tallyOf([...results.values()])}.`;

  function open(pupil: HandIn): void {
    const result = results.get(pupil);
    if (result) actor.send({ type: 'OPEN', result });
    else warn(`${nameOf(pupil)} has not been marked yet.`);
  }
  function columns(name: string, verdict: string, summary: string, width: number): string {
    const nameWidth = Math.min(widest(['Pupil', ...pupils.map(nameOf)]), Math.floor(width / 3));
    const rest = cut(printable(summary), width - nameWidth - verdictWidth - 4);
    return `${fitName(name, nameWidth)}  ${padEnd(verdict, verdictWidth)}  ${rest}`;
  }
  function row(pupil: HandIn, width: number): string {
    const result = results.get(pupil);
    const verdict = result ? paintOf(verdictTones[result.verdict])(result.verdict) : paintOf('faint')('…');
    return columns(nameOf(pupil), verdict, result?.summary ?? '', width);
  }
  function spoken(pupil: HandIn): string {
    const result = results.get(pupil);
    const words = result
      ? `${result.verdict}. ${printable(result.summary).replace(/\.$/, '')}`
      : 'not marked yet';
    return `${nameOf(pupil)}: ${words}`;
  }
  return (
    <Screen
      {...markScreen}
      title={`${task.title}: ${printable(folder)}`}
      notices={problem ? [problem] : []}
      back={back(isRunning ? 'stop' : 'back')}
      {...keysWith([
        marked && bind('enter', 'cases', () => open(marked)),
        leftOver !== '' && bind('u', 'unused', () => actor.send({ type: 'LOOSE_ENDS' })),
        lowPriority(bind('r', 'mark again', () => actor.send({ type: 'AGAIN' }))),
      ])}
    >
      <WithAside aside={markedResult !== undefined && <WorstCase {...markedResult} />}>
        <WithBelow
          rows={rowsForList(list) + rowsAroundList}
          leastRowsBelow={rowsForRules(task)}
          below={<ClassRules task={task} results={[...results.values()]} />}
        >
          <Results
            progress={pupils.length > 0 ? progress : ''}
            summary={markedResult?.summary ?? ''}
            footnote={leftOver ? `${leftOver}: press U.` : howToSave}
          >
            <List
              list={list}
              empty={{ title: 'Looking for programs…' }}
              heading={(width) => columns('Pupil', 'Verdict', 'Why', width)}
              row={row}
              spoken={spoken}
            />
          </Results>
        </WithBelow>
      </WithAside>
      <Announce
        lines={
          pupils.length > 0
            ? [isRunning ? `Marking ${pupils.length} in all.` : `${progress}${leftOver && ` ${leftOver}.`}`]
            : []
        }
      />
    </Screen>
  );
}
