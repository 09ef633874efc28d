import { isExercise } from '../../../machines/classroom/course.ts';
import type { Check } from '../../../machines/classroom/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { type Html, type HtmlContent, html } from '../../text/markup.ts';
import { badge, nameOf, type Tone } from './document.ts';
import { fixOf } from './fixes.ts';
import { type Listing, listingOf } from './listing.ts';
import type { OwnWork } from './own-work.ts';

/** On paper a pupil's page is laid out as a table, because a browser then repeats the name on every sheet. */
export const pupilStyle = html`
.pupil + .pupil { break-before: page; }
.pupil h1 { padding-bottom: .3rem; margin-bottom: .6rem; border-bottom: 2px solid; }
.task + .task { margin-top: 1.6rem; border-top: 1px solid #999; }
.task > h2 { margin-top: .6rem; }
.overview { display: flex; flex-wrap: wrap; gap: .3rem 1.5rem; margin-bottom: 1rem; }
.box { margin: .8rem 0; padding: .5rem .9rem; border-left: 4px solid var(--ink); background: var(--wash); break-inside: avoid; }
.box h3 { margin-top: .2rem; color: var(--ink); }
.fix { --ink: #17458f; --wash: #e8f0fc; }
.fix .code { background: #fff; }
.comment { white-space: pre-wrap; }
.done { display: inline-block; margin-right: .8rem; }
.slip { font-size: 1.15rem; font-weight: 600; }
.rules { list-style: none; padding-left: 1.5rem; }
.rules li::before { display: inline-block; width: 1.5rem; margin-left: -1.5rem; font-weight: bold; content: "☐"; }
.rules.pass li::before { content: "✓"; color: var(--ink); }
.rules.none li::before { content: "–"; }
.case { display: flex; flex-wrap: wrap; gap: 0 1.5rem; align-items: start; }
.case > div { flex: 1 1 18rem; min-width: 0; }
.case dl { display: block; }
.case dt { font-size: .85rem; }
.case dd { margin-bottom: .25rem; }
.case .quiet { font-size: .9rem; }
.replies td, .replies th { padding: .05rem .5rem; }
.replies th:last-child { min-width: 6rem; }
.replies kbd { font-weight: bold; }
.throw { padding: 0 .35rem; border: 1px solid #999; border-radius: .3rem; white-space: nowrap; line-height: 1.7; }
@media screen { .pupil + .pupil { margin-top: 5rem; } }
@media print {
  .pupil { display: table; table-layout: fixed; width: 100%; }
  .pupil > header { display: table-header-group; break-inside: avoid; }
  .pupil h1 { font-size: 1.4rem; }
}`;

export interface Answer {
  readonly task: MarkedTask;
  readonly work: OwnWork;
}

const withVerdict = ({ checks }: OwnWork, wanted: Check['verdict']) =>
  checks.filter(({ verdict }) => verdict === wanted);

const isEmpty = ({ code }: OwnWork) => code.length > 0 && code.every(({ text }) => text.trim() === '');

/** The marker's faults no longer count once the teacher has passed the program. */
export const faultsIn = (work: OwnWork) => (work.verdict === 'fail' ? withVerdict(work, 'fail') : []);

export function standingOf(work: OwnWork): Html {
  if (work.isDecided)
    return work.verdict === 'pass'
      ? badge('pass', 'Your teacher passed it')
      : badge('fix', 'Your teacher found something to fix');
  if (work.verdict === 'not attempted') return badge('none', 'Not attempted');
  if (work.verdict === 'pass') return badge('pass', 'It all works');
  if (work.verdict === 'fail') return badge('fix', 'Something to fix');
  if (isEmpty(work)) return badge('unsure', 'The file is empty');
  return badge('unsure', work.code.length > 0 ? 'Your teacher will look' : 'Could not be opened');
}

const box = (tone: Tone, heading: string, content: HtmlContent) =>
  html`<div class="box ${tone}"><h3>${heading}</h3>${content}</div>`;

/** The reasons were written for a teacher, so the pupil is asked only to show them. */
function reasonsOf(work: OwnWork): Html[] {
  const reasons = withVerdict(work, 'unsure').flatMap(({ judged, got }) => (judged ? got : []));
  return [...new Set(reasons)]
    .slice(0, 3)
    .map((reason) => html`<p class="quiet">To show your teacher: ${reason}</p>`);
}

/** What the pupil should do next. */
function nextStepOf(work: OwnWork, listings: readonly Listing[]): Html | '' {
  const [fault] = faultsIn(work);
  if (fault) return fixOf(fault, listings);
  if (work.isDecided)
    return work.verdict === 'fail' && !work.comment ? html`<p>Ask your teacher what to fix.</p>` : '';
  if (work.verdict === 'pass')
    return box('pass', 'Well done', html`<p>Your program passed every test, so there is nothing to fix.</p>`);
  if (work.verdict === 'not attempted')
    return html`<p>No program for this task was found in your work. If you did write one, tell your teacher, and hand it in again.</p>`;
  if (isEmpty(work))
    return box(
      'unsure',
      'Please hand it in again',
      html`<p>The file that you handed in has nothing in it. Save your program, and then hand in the saved file.</p>`,
    );
  if (work.code.length === 0)
    return box(
      'unsure',
      'Please hand it in again',
      html`<p>What you handed in could not be opened as a program, so it has not been tested. Your program may be fine. Hand in the file that you saved from your code editor.</p>${reasonsOf(work)}`,
    );
  return box(
    'unsure',
    'This one needs your teacher',
    html`<p>The computer could not tell whether all of your program works. That does not mean that it is wrong. Run it for your teacher, and go through the list below together.</p>${reasonsOf(work)}`,
  );
}

function testTableOf({ tests: [headings = [], ...rows] }: OwnWork): Html | '' {
  if (rows.length === 0) return '';
  return html`<h3>Your test table</h3><table class="grid"><thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map((text) => html`<td>${text}</td>`)}</tr>`)}</tbody></table>`;
}

function taskOf({ task, work }: Answer): Html {
  const listings = work.code.map(listingOf);
  const [fault, ...laterFaults] = faultsIn(work);
  const rulesOf = (heading: string, tone: Tone, checks: readonly Check[]) =>
    checks.length > 0 && listings.length > 0 && !isEmpty(work)
      ? html`<h3>${heading}</h3><ul class="rules ${tone}">${checks.map(({ name }) => html`<li>${task.rules[name] ?? name}.</li>`)}</ul>`
      : '';
  const code = listings.map(
    ({ name, whole }, index) =>
      html`<h3>${index === 0 ? 'Your code' : `Your code in ${name}`}</h3>${whole(fault?.file === name && fault.line ? [fault.line] : [])}`,
  );
  return html`<section class="task"><h2>${task.title} ${standingOf(work)}</h2>
${work.comment && box('none', 'Your teacher says', html`<p class="comment">${work.comment}</p>`)}
${rulesOf('What works', 'pass', withVerdict(work, 'pass'))}
${nextStepOf(work, listings)}
${rulesOf('After that, get these working too', 'fail', laterFaults)}
${rulesOf('Not checked yet', 'none', work.isDecided ? [] : withVerdict(work, 'unsure'))}
${testTableOf(work)}${code}</section>`;
}

/** One pupil's feedback on all their tasks. It says where to look, and leaves the fixing to them. */
export function pupilPage(pupil: string, answers: readonly Answer[]): Html {
  // A course has many exercises that a pupil has yet to reach, and they share one line.
  const isToCome = ({ task, work }: Answer) =>
    isExercise(task) && work.verdict === 'not attempted' && !work.comment;
  const [begun, toCome] = [answers.filter((each) => !isToCome(each)), answers.filter(isToCome)];
  const overview = begun.map(({ task, work }) => html`<span><b>${task.title}</b> ${standingOf(work)}</span>`);
  const rest =
    toCome.length > 0
      ? html`<p class="quiet">Not started yet: ${toCome.map(({ task }) => task.title).join('; ')}.</p>`
      : '';
  return html`<article class="pupil"><header><h1>Feedback for ${nameOf(pupil)}</h1></header>
<div>${begun.length > 1 ? html`<p class="overview">${overview}</p>` : ''}${begun.map(taskOf)}${rest}</div></article>`;
}
