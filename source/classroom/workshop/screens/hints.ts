import type { Check } from '../../../../machines/classroom/result.ts';
import { lineAt, type Source } from '../../../../machines/classroom/source.ts';
import { hasIdea, ideaFor, type Lesson, showsLine } from '../../../../machines/classroom/workshop/lesson.ts';
import { codeAround } from '../../../components/code-view.tsx';
import { traceLayout } from '../../../components/trace-table.tsx';
import { sideBySide } from '../../../drawing/columns.ts';
import { type Block, wrap } from '../../../drawing/fit.ts';
import { paint } from '../../../drawing/paint.ts';
import { inOneLine, spokenScreen, spokenTrace, transcriptLines } from '../../screens/check-text.ts';
import { briefLines } from './brief.ts';

/** A page is the brief or one hint. A screen reader gets it as sentences, with no layout. */
export interface Page {
  readonly name: 'brief' | 'case' | 'line' | 'idea' | `own ${number}`;
  readonly title: string;
  lines(width: number): Block;
  spoken(): Block;
}

export const briefPage = ({ briefParts }: Lesson): Page => ({
  name: 'brief',
  title: 'The brief',
  lines: (width) => briefLines(briefParts, width),
  spoken: () => briefLines(briefParts, Infinity),
});

const mostReplies = 40;
const mostThrows = 16;
const listed = (items: readonly string[], mostListed: number) =>
  [...items.slice(0, mostListed), ...(items.length > mostListed ? ['and so on'] : [])].join(', ');

function casePage(check: Check): Page {
  const facts = [
    { label: 'Test', text: check.case },
    { label: 'Wanted', text: check.expected },
    { label: 'Got', text: check.got },
    {
      label: 'Typed',
      text: listed(
        check.typed.map(({ reply }) => reply || '(just Enter)'),
        mostReplies,
      ),
    },
    {
      label: 'Dice',
      text: listed(
        check.throws.map(({ sides, face }) => `d${sides}: ${face}`),
        mostThrows,
      ),
    },
  ].flatMap(({ label, text }) => (text ? { label, text: inOneLine(text) } : []));
  const heading = check.transcript && !check.comparison ? ['What the screen showed:'] : [];
  return {
    name: 'case',
    title: 'the test',
    lines: (width) => [
      ...facts.flatMap(({ label, text }) =>
        sideBySide([[paint.faint(label.padEnd(6))], wrap(text, width - 8)], 2),
      ),
      ...heading.flatMap((line) => ['', paint.faint(line)]),
      ...(check.comparison ? [''] : []),
      ...transcriptLines(check, width),
    ],
    spoken: () => [
      ...facts.map(({ label, text }) => `${label}: ${text}`),
      ...heading,
      ...spokenScreen(check),
    ],
  };
}

const linesAround = 2;

function linePage(check: Check, source: Source): Page {
  const { line, trace } = check;
  const file = source.files.find(({ name }) => name === check.file);
  const place = file && line ? { file, line } : undefined;
  const ofFile = file?.name === source.main ? '' : ` of ${inOneLine(check.file ?? '')}`;
  return {
    name: 'line',
    title: place ? `look at line ${line}${ofFile}` : 'the steps that it took',
    lines(width) {
      const code = place ? codeAround(place.file.text, place.line, linesAround, width) : [];
      if (trace.length === 0) return code;
      const { heading, lines } = traceLayout({ rows: trace, marked: check }, width);
      const question = place
        ? 'Find the first step that is not what you meant:'
        : 'Is a step wrong, or is one missing?';
      const caption = wrap(question, width);
      return [...code, ...(place ? [''] : []), ...caption, paint.faint(heading), ...lines];
    },
    spoken: () => [
      place ? inOneLine(lineAt(source, { file: place.file.name, line: place.line })) : '',
      ...spokenTrace(check),
    ],
  };
}

function ideaPage(check: Check, lesson: Lesson): Page {
  // The hint for a crash is on the screen already.
  const paragraphs = [check.name === 'runs' ? '' : inOneLine(check.slip), ideaFor(lesson, check)].filter(
    Boolean,
  );
  return {
    name: 'idea',
    title: 'the idea',
    lines: (width) => paragraphs.flatMap((text) => ['', ...wrap(text, width)]).slice(1),
    spoken: () => paragraphs,
  };
}

/** The hints for one fault, if there is one, and then the lesson's own. Each gives away more than the last. */
export function hintPages(lesson: Lesson, fault?: { check: Check; source: Source }): Page[] {
  const own = lesson.hintParts.map(
    (parts, nth, all): Page => ({
      name: `own ${nth}`,
      title: nth + 1 < all.length ? 'how to do it' : 'nearly the answer',
      lines: (width) => briefLines(parts, width),
      spoken: () => briefLines(parts, Infinity),
    }),
  );
  const pages = [
    ...(fault ? [casePage(fault.check)] : []),
    ...(fault && showsLine(fault.check) ? [linePage(fault.check, fault.source)] : []),
    ...(fault && hasIdea(lesson, fault.check) ? [ideaPage(fault.check, lesson)] : []),
    ...own,
  ];
  return pages.map((page, nth) => ({ ...page, title: `Hint ${nth + 1} of ${pages.length}: ${page.title}` }));
}
