import { isExercise } from '../../../machines/classroom/course.ts';
import { type MarkedClass, pupilsOf, resultsAt } from '../../../machines/classroom/marked-class.ts';
import { type Check, type Result, standingOf } from '../../../machines/classroom/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { at, countOf } from '../../../machines/lists.ts';
import { capitalised } from '../../../machines/names.ts';
import { type Html, html } from '../../text/markup.ts';
import { counted } from '../../text/phrases.ts';
import { commonSlips } from './common-slips.ts';
import { badge, nameOf } from './document.ts';
import { gridKey, isCourse, signOf, unitOf, unitsOf } from './grid.ts';
import { needsLook, reasonOf, scoreOf, verdictOf } from './summary.ts';

/** Gives a pupil's name as a link to their work. */
export type LinkTo = (result: Result) => Html;

const mostSlips = 10;

const standings = {
  pass: { tone: 'pass', sign: '✓' },
  fail: { tone: 'fail', sign: '✗' },
  unsure: { tone: 'unsure', sign: '?' },
  'not judged': { tone: 'none', sign: '–' },
} as const;

const ruleStanding = ({ judged, verdict }: Check) => (judged ? verdict : 'not judged');

function toneOf(result: Result) {
  const standing = standingOf(result);
  return standing === 'not attempted' ? 'none' : standing;
}

export const verdictBadge = (result: Result) => badge(toneOf(result), verdictOf(result));

/** Most of a course is still to come, so only the exercises that a pupil has begun get a section. */
export const hasSection = ({ tasks }: MarkedClass, result: Result) =>
  !isCourse(tasks) || result.verdict !== 'not attempted' || result.decision !== undefined;

export const anchorOf = ({ pupilNumber, task }: Result) => `pupil-${pupilNumber}-${task}`;

export const ruleBadge = (check: Check, words: string = ruleStanding(check)) =>
  badge(standings[ruleStanding(check)].tone, words);

export const ruleSummary = (check: Check) => ruleBadge(check, `${check.name}: ${ruleStanding(check)}`);

/** A task is named only where there are several. */
const taskLabel = ({ tasks }: MarkedClass, task: string) =>
  tasks.length > 1
    ? html`<span class="quiet">${tasks.find(({ name }) => name === task)?.title ?? ''}: </span>`
    : '';

export function toTeachAgain(marked: MarkedClass, linkTo: LinkTo): Html {
  const slips = commonSlips(marked.results);
  const items = slips.slice(0, mostSlips).map(({ task, words, madeBy }) => {
    const pupils = madeBy.map(
      ({ result, check }, index) =>
        html`${index > 0 ? ', ' : ''}${linkTo(result)}${check.line ? html`<span class="quiet">&nbsp;(line&nbsp;${check.line})</span>` : ''}`,
    );
    return html`<li><span class="count">${counted(madeBy.length, 'pupil')}</span><div><b>${taskLabel(marked, task)}${words}</b><br>${pupils}</div></li>\n`;
  });
  const rarer = slips.length - items.length;
  return html`<section><h2>What to teach again</h2>
${items.length > 0 ? html`<ol class="slips">${items}</ol>` : html`<p>No slip was found.</p>`}
${rarer > 0 ? html`<p class="quiet">For ${counted(rarer, 'more slip')}, see each pupil's work.</p>` : ''}</section>`;
}

export function toLookAt(marked: MarkedClass, linkTo: LinkTo): Html {
  const rows = marked.results
    .filter((result) => standingOf(result) === 'unsure')
    .map(
      (result) =>
        html`<tr><th scope="row">${linkTo(result)}</th><td>${taskLabel(marked, result.task)}${result.summary}</td></tr>\n`,
    );
  return html`<section><h2>Who needs a look by eye</h2>
${rows.length > 0 ? html`<table class="list"><tbody>${rows}</tbody></table>` : html`<p>Nobody: every program got a pass or a fail.</p>`}</section>`;
}

/** A teacher's rule is named by its whole sentence, which is too long for a heading. */
const headingOf = ([rule, demand]: readonly [string, string], nth: number) =>
  rule === demand ? `Rule ${nth + 1}` : capitalised(rule);

function chartOf({ rules }: MarkedTask, results: readonly Result[]): Html {
  const rows = Object.entries(rules).map(([rule, demand], nth) => {
    const found = results.flatMap(({ checks }) =>
      checks.filter(({ name }) => name === rule).map(ruleStanding),
    );
    const parts = Object.entries(standings).map(([standing, { tone, sign }]) => {
      const count = countOf<string>(found, standing);
      return count > 0
        ? html`<span class="${tone}" style="flex-grow: ${count}" title="${standing}">${sign} ${count}</span>`
        : '';
    });
    return html`<tr><th scope="row">${headingOf([rule, demand], nth)}</th><td>${demand}.</td><td><div class="bar">${parts}</div></td></tr>\n`;
  });
  return html`<table class="list chart"><tbody>${rows}</tbody></table>`;
}

function ruleSign(check: Check): Html {
  const { tone, sign } = standings[ruleStanding(check)];
  return html`<td class="sign ${tone}" title="${ruleStanding(check)}">${sign}</td>`;
}

const missingRows = ({ missing }: MarkedClass, columns: number) =>
  missing.map(
    (name) =>
      html`<tr><th scope="row">${nameOf(name)}</th><td>${badge('none', 'missing')}</td>${columns > 1 ? html`<td colspan="${columns - 1}"></td>` : ''}</tr>\n`,
  );

function tableOf(marked: MarkedClass, task: MarkedTask, linkTo: LinkTo): Html {
  const rules = Object.entries(task.rules).map(headingOf);
  const isOnlyTask = marked.tasks.length === 1;
  const results = resultsAt(marked, task).filter(({ verdict }) => verdict !== 'not attempted');
  const heading = isOnlyTask ? '' : html`<h3>${task.title}</h3>`;
  if (results.length === 0)
    return isCourse(marked.tasks) ? html`` : html`${heading}<p>Nobody attempted it.</p>`;
  const rows = results.map(
    (result) =>
      html`<tr><th scope="row">${linkTo(result)}</th><td>${verdictBadge(result)}</td>${result.checks.map(ruleSign)}<td>${
        needsLook(result) ? reasonOf(result) : ''
      }</td></tr>\n`,
  );
  return html`${heading}${results.length > 1 || (isExercise(task) && task.example) ? chartOf(task, results) : ''}
<div class="scroll"><table class="list marks"><thead><tr><th scope="col" class="who">Pupil</th><th scope="col" class="overall">Verdict</th>${rules.map(
    (rule) => html`<th scope="col" class="rule"><span>${rule}</span></th>`,
  )}<th scope="col">What to look at</th></tr></thead>
<tbody>${rows}${isOnlyTask ? missingRows(marked, rules.length + 2) : ''}</tbody></table></div>`;
}

function overviewOf(marked: MarkedClass, linkTo: LinkTo): Html {
  function cellOf(result: Result): Html {
    return html`<td>${verdictBadge(result)}<span class="quiet">${scoreOf(result) && ` ${scoreOf(result)}`}</span></td>`;
  }
  const rows = pupilsOf(marked).map(
    ({ results }) =>
      html`<tr><th scope="row">${results.slice(0, 1).map(linkTo)}</th>${results.map(cellOf)}</tr>\n`,
  );
  return html`<table class="list"><thead><tr><th scope="col" class="who">Pupil, and rules passed</th>${marked.tasks.map(
    ({ title }) => html`<th scope="col">${title}</th>`,
  )}</tr></thead>
<tbody>${rows}${missingRows(marked, marked.tasks.length)}</tbody></table>`;
}

export function theGrid(marked: MarkedClass, labelOf: (result: Result) => Html | ''): Html {
  const { tasks } = marked;
  function cellOf(result: Result, nth: number): Html {
    const sign = hasSection(marked, result)
      ? html`<a href="#${anchorOf(result)}">${signOf(result)}</a>`
      : signOf(result);
    return html`<td class="${toneOf(result)}" title="${at(tasks, nth).title}: ${verdictOf(result)}">${sign}</td>`;
  }
  const rows = pupilsOf(marked).map(
    ({ results }) => html`<tr><th scope="row">${labelOf(at(results, 0))}</th>${results.map(cellOf)}</tr>\n`,
  );
  const absent = marked.missing.map(
    (name) => html`<tr><th scope="row">${nameOf(name)}</th><td colspan="${tasks.length}">missing</td></tr>\n`,
  );
  const units = unitsOf(tasks).map(
    (unit) => html`<colgroup span="${unit.length}" title="${unitOf(tasks[at(unit, 0)])}"></colgroup>`,
  );
  return html`<section><h2>The grid</h2><p class="caption key">${gridKey}</p>
<div class="scroll"><table class="course"><colgroup></colgroup>${units}<thead><tr><th scope="col">Pupil</th>${tasks.map(
    ({ title }) => html`<th scope="col" class="rule"><span>${title}</span></th>`,
  )}</tr></thead>
<tbody>${rows}${absent}</tbody></table></div></section>`;
}

export function theClass(marked: MarkedClass, linkTo: LinkTo): Html {
  const key = Object.entries(standings).map(
    ([words, { tone, sign }]) => html`${badge(tone, `${sign} ${words}`)} `,
  );
  return html`<section><h2>The class</h2>
<p class="caption">${key} A rule that could not be tested is not judged.</p>
${marked.tasks.length > 1 && !isCourse(marked.tasks) ? overviewOf(marked, linkTo) : ''}
${marked.tasks.map((task) => tableOf(marked, task, linkTo))}</section>`;
}
