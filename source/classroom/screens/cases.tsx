import { Box } from 'ink';
import { useState } from 'react';
import { type Check, type Result, worstOf } from '../../../machines/classroom/result.ts';
import { at } from '../../../machines/lists.ts';
import { capitalised } from '../../../machines/names.ts';
import { Announce, useAnnouncer } from '../../components/announce.tsx';
import { Area } from '../../components/areas.tsx';
import { type Binding, type Bindings, bind, lowPriority, sideKeys } from '../../components/bindings.ts';
import { CodeView, rowsForCode } from '../../components/code-view.tsx';
import type { Sidebar } from '../../components/frame.tsx';
import { type Pane, Panes } from '../../components/panes.tsx';
import { Picture } from '../../components/picture.tsx';
import { Scroll, type ScrollState, useScroll } from '../../components/scroll.tsx';
import { useSize } from '../../components/size.ts';
import { Table, toned } from '../../components/table.tsx';
import { paintOf } from '../../components/text.tsx';
import { TraceTable, traceLayout } from '../../components/trace-table.tsx';
import { widthOf } from '../../drawing/columns.ts';
import { type Block, firstRows, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { Screen, type ScreenParts } from '../../screens/screen.tsx';
import { printable } from '../../storage/file-error.ts';
import { caseLines, factLines, hintOf, spokenCase, spokenCode, spokenTrace, titleOf } from './check-text.ts';
import { markScreen, verdictTones } from './mark-text.ts';

const firstToShow = (checks: readonly Check[]) => worstOf(checks) ?? at(checks, 0);

/** A preview of the first rule that went wrong, cut to the room that there is. */
export function WorstCase({ checks }: Result) {
  const { width, height } = useSize();
  const check = firstToShow(checks);
  const lines = [paint.strong(titleOf(check)), ...wrap(hintOf(check), width), '', ...caseLines(check, width)];
  return <Picture lines={lines.slice(0, height)} />;
}

const verdictSigns = { pass: '', fail: '× ', unsure: '? ' };

function rulesStrip(checks: readonly Check[], shown: Check, width: number): string {
  const names = checks.map((check) => {
    const name = paintOf(verdictTones[check.verdict])(verdictSigns[check.verdict] + capitalised(check.name));
    return check === shown ? `[${name}]` : ` ${name} `;
  });
  const strip = names.join('');
  return widthOf(strip) <= width
    ? strip
    : paint.faint(`Rule ${checks.indexOf(shown) + 1} of ${checks.length}`);
}

const rulesSidebar = (checks: readonly Check[], shown: Check): Sidebar => ({
  title: 'Rules',
  // The code and the trace need the width more.
  leastWindowWidth: 190,
  body: (
    <Table
      align="lll"
      names={1}
      rows={checks.map(({ name, verdict }) => [
        toned('marked', name === shown.name ? '❯' : ''),
        toned(name === shown.name ? 'marked' : 'plain', capitalised(name)),
        toned(verdictTones[verdict], verdict),
      ])}
    />
  ),
  strip: (width) => [rulesStrip(checks, shown, width)],
});

const TheCase = ({ linesFor, scroll }: { linesFor(width: number): Block; scroll: ScrollState }) => (
  <Scroll {...scroll} lines={linesFor(useSize().width)} />
);

const leastWidthForColumns = 100;
const gutter = 3;

/** The hint is above the rest. In a wide window the code stands beside the other panes, and otherwise over them. */
function Evidence({ check, code, others }: { check: Check; code?: Pane; others: readonly Pane[] }) {
  const { width, height } = useSize();
  const words = firstRows(wrap(hintOf(check), width), Math.ceil(height / 4)).map((line) =>
    paint.strong(line),
  );
  const hint = height > 24 ? ['', ...words, ''] : words;
  const isWide = code && others.length > 0 && width >= leastWidthForColumns;
  const columns = isWide ? [[code], others] : [code ? [code, ...others] : others];
  const columnWidth = Math.floor((width + gutter) / columns.length) - gutter;
  return (
    <>
      <Picture lines={hint} />
      <Box columnGap={gutter} flexShrink={0}>
        {columns.map((panes, nth) => (
          <Area key={nth} width={columnWidth} height={height - hint.length}>
            <Panes panes={panes} />
          </Area>
        ))}
      </Box>
    </>
  );
}

type Part = 'code' | 'case' | 'trace';

interface CasesProps extends Pick<ScreenParts, 'notices' | 'footnote'> {
  readonly result: Result;
  readonly task: string;
  readonly keys: Bindings;
  readonly back: Binding;
}

/** One pupil's rules at one task, a rule at a time. It opens on the first that went wrong. */
export function Cases({ result: { pupil, checks, code }, task, keys, ...screen }: CasesProps) {
  const [index, setIndex] = useState(checks.indexOf(firstToShow(checks)));
  const [wanted, setWanted] = useState<Part>();
  const isRead = useAnnouncer() !== undefined;
  const check = at(checks, index);
  const scrolls = { code: useScroll(check), case: useScroll(check), trace: useScroll(check) };
  const named = code?.find(({ name }) => name === check.file);
  const file = named ?? code?.[0];
  const line = named ? check.line : null;
  const parts: Part[] = [
    ...(file ? (['code'] as const) : []),
    ...(spokenCase(check).length > 0 ? (['case'] as const) : []),
    ...(check.trace.length > 0 ? (['trace'] as const) : []),
  ];
  const open = parts.find((part) => part === wanted);
  const next = parts[open ? parts.indexOf(open) + 1 : 0];

  const codePane: Pane | undefined = file && {
    title: printable(line ? `${file.name}, line ${line}` : file.name),
    isOpen: open === 'code',
    rowsWanted: (width) => rowsForCode(file.text, width),
    body: <CodeView text={file.text} marked={line} scroll={scrolls.code.scroll} />,
  };
  // A trace says more than the transcript does, so beside one the transcript waits until it is asked for.
  const caseIn = (width: number) =>
    (open === 'case' || !parts.includes('trace') ? caseLines : factLines)(check, width);
  const casePane: Pane = {
    title: 'The case',
    isOpen: open === 'case',
    rowsWanted: (width) => caseIn(width).length,
    body: <TheCase linesFor={caseIn} scroll={scrolls.case.scroll} />,
  };
  const tracePane: Pane = {
    title: 'Trace table',
    isOpen: open === 'trace',
    rowsWanted: (width) => traceLayout({ rows: check.trace, marked: check }, width).lines.length + 1,
    body: <TraceTable rows={check.trace} marked={check} scroll={scrolls.trace.scroll} />,
  };
  const turn = sideKeys('rule', (by) => setIndex((index + by + checks.length) % checks.length));
  const codeInWords = isRead && file ? spokenCode(file) : [];
  const inWords = { code: codeInWords, case: spokenCase(check), trace: spokenTrace(check) };
  return (
    <Screen
      {...markScreen}
      {...screen}
      crumbs={[...markScreen.crumbs, printable(pupil)]}
      title={`${task} › ${titleOf(check)}`}
      sidebar={rulesSidebar(checks, check)}
      keys={[
        turn,
        parts.length > 0 && bind('tab', next ?? 'all', () => setWanted(next)),
        lowPriority(scrolls[open ?? parts[0] ?? 'case'].keys),
        ...keys,
      ]}
    >
      <Evidence
        check={check}
        code={codePane}
        others={parts.flatMap((part) => ({ code: [], case: [casePane], trace: [tracePane] })[part])}
      />
      <Announce
        lines={[`${task}, rule ${index + 1} of ${checks.length}. ${titleOf(check)}.`, hintOf(check)]}
      />
      <Announce lines={line ? codeInWords.slice(line - 1, line) : []} />
      <Announce lines={[screen.footnote ?? '']} />
      <Announce lines={open ? inWords[open] : []} />
    </Screen>
  );
}
