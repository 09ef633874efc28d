import { useState } from 'react';
import { type Check, type Result, worstOf } from '../../../machines/classroom/marking/result.ts';
import { at } from '../../../machines/lists.ts';
import { capitalised } from '../../../machines/names.ts';
import { Announce } from '../../components/announce.tsx';
import { WithAside } from '../../components/areas.tsx';
import type { Binding } from '../../components/bindings.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Picture } from '../../components/picture.tsx';
import { Scroll, type ScrollState, useScroll } from '../../components/scroll.tsx';
import { useSize } from '../../components/size.ts';
import { Table, toned } from '../../components/table.tsx';
import { paintOf } from '../../components/text.tsx';
import { sideBySide } from '../../drawing/columns.ts';
import { wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { Screen } from '../../screens/screen.tsx';
import { printable } from '../../storage/file-error.ts';
import { markScreen, verdictTones } from './mark-text.ts';

/** A pupil's program wrote some of these texts, so nothing in them may reach the terminal as a control. */
const linesOf = (text: string) => text.trimEnd().replaceAll('\t', '  ').split(/\r?\n/).map(printable);

const factsOf = (check: Check) =>
  [
    { label: 'Slip', text: check.slip },
    { label: 'Case', text: check.case },
    { label: 'Expected', text: check.expected },
    { label: 'Got', text: check.got },
  ].flatMap(({ label, text }) => (text ? { label, text: linesOf(text).join(' ') } : []));

const labelWidth = 'Expected'.length;

function checkLines(check: Check, width: number): string[] {
  const facts = factsOf(check).flatMap(({ label, text }) =>
    sideBySide([[paint.faint(label.padEnd(labelWidth))], wrap(text, width - labelWidth - 2)], 2),
  );
  const transcript = check.transcript
    ? linesOf(check.transcript).flatMap((line) => wrap(line, width - 2))
    : [];
  const quoted = transcript.map((line) => `${paint.faint('│')} ${line}`);
  return quoted.length > 0 ? [...facts, '', paint.faint('Transcript'), ...quoted] : facts;
}

const CheckView = ({ check, scroll }: { check: Check; scroll: ScrollState }) => (
  <Scroll {...scroll} lines={checkLines(check, useSize().width)} />
);

const titleOf = ({ name, verdict }: Check) => `${capitalised(name)}: ${verdict}`;
const firstToShow = (checks: readonly Check[]) => worstOf(checks) ?? at(checks, 0);

/** A preview of the first rule that went wrong, cut to the room that there is. */
export function WorstCase({ checks }: Result) {
  const { width, height } = useSize();
  const check = firstToShow(checks);
  return <Picture lines={[paint.strong(titleOf(check)), ...checkLines(check, width)].slice(0, height)} />;
}

/** What was found of each rule, in a line or two. */
function EveryRule({ checks }: { checks: readonly Check[] }) {
  const { width, height } = useSize();
  const lines = checks.flatMap((check) => [
    paintOf(verdictTones[check.verdict])(titleOf(check)),
    ...wrap(linesOf(check.slip || check.got).join(' '), width),
    '',
  ]);
  return <Picture lines={lines.slice(0, height)} />;
}

const rulesSidebar = (checks: readonly Check[], shown: Check): Sidebar => ({
  title: 'Rules',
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
  strip: () => [paint.faint(`Rule ${checks.indexOf(shown) + 1} of ${checks.length}`)],
});

/** One pupil's rules, one at a time. It opens on the first that went wrong. */
export function Cases({ result: { pupil, checks }, back }: { result: Result; back: Binding }) {
  const [index, setIndex] = useState(checks.indexOf(firstToShow(checks)));
  const check = at(checks, index);
  const { scroll, keys } = useScroll(check);
  const turn: Binding = {
    keys: ['left', 'right', 'tab'],
    shows: ['←→', 'rule'],
    run: ({ name }) => setIndex((index + (name === 'left' ? -1 : 1) + checks.length) % checks.length),
  };
  const title = titleOf(check);
  return (
    <Screen
      {...markScreen}
      crumbs={[...markScreen.crumbs, printable(pupil)]}
      title={title}
      sidebar={rulesSidebar(checks, check)}
      back={back}
      keys={[turn, keys]}
    >
      <WithAside aside={<EveryRule checks={checks} />}>
        <CheckView check={check} scroll={scroll} />
      </WithAside>
      <Announce
        lines={[
          `Rule ${index + 1} of ${checks.length}. ${title}.`,
          ...factsOf(check).map(({ label, text }) => `${label}: ${text}`),
          ...(check.transcript ? ['Transcript:', ...linesOf(check.transcript)] : []),
        ]}
      />
    </Screen>
  );
}
