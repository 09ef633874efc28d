import { type MarkedClass, pupilsOf } from '../../../machines/classroom/marked-class.ts';
import type { Result } from '../../../machines/classroom/result.ts';
import { at } from '../../../machines/lists.ts';
import { html } from '../../text/markup.ts';
import {
  anchorOf,
  hasSection,
  theClass,
  theGrid,
  toLookAt,
  toTeachAgain,
  verdictBadge,
} from './class-sections.ts';
import { distinctNames } from './distinct-names.ts';
import { documentOf, labelled, nameOf } from './document.ts';
import { isCourse } from './grid.ts';
import { resultSection } from './result-section.ts';
import { caution, decisionOn, looseEndLists, sameHeading, sameLines, tallyOf } from './summary.ts';

const style = html`
body > section > h2 { margin-top: 1.6rem; padding-bottom: .2rem; border-bottom: 2px solid; }
.slips { list-style: none; padding: 0; margin: 0; }
.slips li { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); padding: .35rem 0; border-bottom: 1px solid #d8dde5; }
.count { font-weight: 700; color: #96170e; }
.list { width: 100%; table-layout: fixed; font-size: .9rem; }
.list th, .list td { border-bottom: 1px solid #d8dde5; }
.list th:first-child { width: 23%; padding-left: 0; }
.list tbody th { font-weight: 600; }
.list thead th { vertical-align: bottom; border-bottom: 1px solid #1c2430; }
.chart { break-inside: avoid; }
.chart td:last-child { width: 36%; padding-right: 0; }
.bar { display: flex; gap: 1px; }
.bar span { flex-basis: 0; padding: 0 .25rem; white-space: nowrap; font-weight: 600; color: var(--ink); background: var(--wash);
  border-bottom: 2px solid; }
.marks { min-width: 40rem; }
.overall { width: 5.2rem; }
.marks .badge { white-space: normal; }
.marks .rule { width: 1.7rem; padding: .3rem 0; text-align: center; }
.rule span { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
.marks .sign { padding-inline: 0; text-align: center; font-weight: 700; color: var(--ink); }
.sign.fail, .sign.unsure { background: var(--wash); }
.key { white-space: pre-wrap; }
.course { font-size: .75rem; line-height: 1.2; }
.course colgroup { border-right: 1px solid #1c2430; }
.course th, .course td { padding: .1rem 0; border-bottom: 1px solid #d8dde5; vertical-align: bottom; text-align: center; }
.course th:first-child { min-width: 6rem; padding-right: .4rem; text-align: left; }
.course .rule { font-weight: 400; }
.course td { font-weight: 700; color: var(--ink); background: var(--wash); }
.course .none { background: none; }
.course a { display: block; text-decoration: none; }
.work.first { break-before: page; }
.lead { break-after: avoid; }
.remark { margin: .7rem 0; }
summary { cursor: pointer; color: #556070; }`;

const titleOf = ({ tasks }: MarkedClass) =>
  `${isCourse(tasks) ? 'The course' : tasks.map(({ title }) => title).join(', ')}: marking report`;

function looseEndsIn(marked: MarkedClass) {
  const same = sameLines(marked);
  return [...looseEndLists(marked), ...(same.length > 0 ? [{ heading: sameHeading, items: same }] : [])]
    .reverse()
    .map(
      ({ heading, items }) =>
        html`<h3>${heading}</h3><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>\n`,
    );
}

function* partsOf(marked: MarkedClass) {
  const pupils = pupilsOf(marked);
  const names = distinctNames(pupils.map(({ pupil }) => pupil));
  const labels = new Map(pupils.map(({ pupilNumber }, index) => [pupilNumber, nameOf(at(names, index))]));
  const labelOf = ({ pupilNumber }: Result) => labels.get(pupilNumber) ?? '';
  const linkTo = (result: Result) => html`<a href="#${anchorOf(result)}">${labelOf(result)}</a>`;
  const isClass = pupils.length > 1;

  yield html`<h1>${titleOf(marked)}</h1><p class="quiet">${tallyOf(marked.results)}. ${caution}</p>`;
  if (isCourse(marked.tasks)) yield theGrid(marked, labelOf);
  if (isClass) {
    for (const section of [toTeachAgain, toLookAt, theClass]) yield section(marked, linkTo);
    yield html`${looseEndsIn(marked)}`;
  }
  for (const [index, result] of marked.results.filter((each) => hasSection(marked, each)).entries()) {
    const task = marked.tasks.length > 1 ? marked.tasks.find(({ name }) => name === result.task) : undefined;
    const key = html`<p class="quiet">In a transcript, the lines in square brackets are the scripted throws and the files that were written.</p>`;
    yield html`<section id="${anchorOf(result)}" class="work${isClass && index === 0 ? ' first' : ''}">${index === 0 ? key : ''}
<h2>${labelOf(result)}${task ? `: ${task.title}` : ''} ${verdictBadge(result)}</h2>
${labelled([['Decision', decisionOn(result)]])}${resultSection(result)}</section>`;
  }
  if (!isClass) yield html`${looseEndsIn(marked)}`;
}

/** The teacher's report. What concerns the whole class comes first, so that those pages can be printed alone. */
export const resultsPage = (marked: MarkedClass) => documentOf(titleOf(marked), style, partsOf(marked));
