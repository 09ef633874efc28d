import { graphemes } from '../../../machines/names.ts';
import { type Html, html } from '../../text/markup.ts';
import { labelled, nameOf } from './document.ts';
import { firstFixOf } from './fixes.ts';
import { listingOf } from './listing.ts';
import { type Answer, faultsIn, standingOf } from './pupil-page.ts';

// A pupil's sheet must fit on one side of A4 whatever it holds, so each part has a limit. Their own page has the rest.

const most = { rules: 7, rule: 110, slip: 240, fact: 140, comments: 700, lineOfCode: 80 };

function shortened(text: string, longest: number): string {
  const letters = graphemes(text.replace(/\s+/g, ' '));
  return letters.length > longest ? `${letters.slice(0, longest).join('')}…` : letters.join('');
}

/** With one task there is room for a line for each rule. With a few the rules run on, and a course has only its titles. */
function whatWorks(answers: readonly Answer[]): Html | '' {
  const parts = answers.flatMap(({ task, work }) => {
    if (answers.length > 3)
      return work.verdict === 'pass' ? html`<span class="done">✓ ${shortened(task.title, 40)}</span> ` : [];
    const passed = work.checks.filter(({ verdict }) => verdict === 'pass').slice(0, most.rules);
    const rules = passed.map(
      ({ name }) =>
        html`✓ ${shortened(task.rules[name] ?? name, most.rule)}.${answers.length > 1 ? ' ' : html`<br>`}`,
    );
    return html`<p><b>${task.title}</b> ${standingOf(work)}<br>${rules}</p>`;
  });
  return parts.length > 0 ? html`<h2>What works</h2>${parts.slice(-50)}` : '';
}

function nextStep(answers: readonly Answer[]): Html | '' {
  const { task, work } = answers.find((each) => faultsIn(each.work).length > 0) ?? {};
  const [fault] = work ? faultsIn(work) : [];
  if (!task || !work || !fault) {
    const waiting = answers.filter((each) => each.work.verdict === 'unsure').map((each) => each.task.title);
    return waiting.length > 0
      ? html`<p>Your teacher will look at: ${shortened(waiting.join(', '), most.slip)}.</p>`
      : '';
  }
  const cut = (line: string) =>
    line.length > most.lineOfCode ? `${graphemes(line).slice(0, most.lineOfCode).join('')}…` : line;
  const listings = work.code.map(({ name, text }) =>
    listingOf({ name, text: text.split('\n').map(cut).join('\n') }),
  );
  const title = answers.length > 1 ? `The first thing to fix, in ${task.title}` : undefined;
  const test = labelled([
    ['The test', shortened(fault.case, most.fact)],
    ['What should happen', shortened(fault.expected, most.fact)],
    ['What happened', shortened(fault.got, most.fact)],
  ]);
  return html`${firstFixOf({ ...fault, slip: shortened(fault.slip || fault.got, most.slip) }, listings, title)}${test}`;
}

export function printedSheet(pupil: string, answers: readonly Answer[]): Html {
  const said = answers.flatMap(({ task, work }) =>
    work.comment ? `${answers.length > 1 ? `${task.title}: ` : ''}${work.comment}` : [],
  );
  const comments =
    said.length > 0
      ? html`<div class="box none"><h3>Your teacher says</h3><p>${shortened(said.join(' '), most.comments)}</p></div>`
      : '';
  return html`<article class="pupil"><h1>Feedback for ${nameOf(shortened(pupil, 80))}</h1>${whatWorks(answers)}${nextStep(answers)}${comments}
<p class="quiet">Your own feedback page has all of this in full, with your code.</p></article>`;
}
