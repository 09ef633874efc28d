import type { Draw, Program, Prompt } from '../../runs/program.ts';
import type { Question } from '../../runs/prompts/questions.ts';
import type { Run, Step } from '../../runs/prompts/steps.ts';
import { record } from '../../runs/recording.ts';
import { type MenuAction, menuNumbers, type SittingPlan } from './plan.ts';
import { asksForName, isMenu, isPause, type Menu, menuFrom, offersYesOrNo } from './prompts.ts';
import { scoreFileName, scoreFileText } from './score-file.ts';
import {
  type DiceKey,
  isMidGame,
  replyInVisit,
  startVisit,
  type Typed,
  throwInVisit,
  type Visit,
} from './visit.ts';

// Plays any version of the skeleton as its user would: it picks from the menu, and answers until the menu is back.

export interface Sitting {
  readonly plan: SittingPlan;
  readonly run: Run;
  /** It is `undefined` if no menu was seen. */
  readonly menu: Menu | undefined;
  /** There is one for each action that was begun. */
  readonly visits: readonly Visit[];
}

/** A prompt that comes back this often in a row is not a pause, or wants a reply that the plan does not have. */
const mostRepeats = 6;
/** Prompts may also take turns for ever, so one visit is stopped after this many. */
const mostPrompts = 400;

const choiceFor = (action: MenuAction) =>
  action.type === 'mistake' ? action.text : String(menuNumbers[action.type]);

export function drive(program: Program, plan: SittingPlan, dice?: DiceKey): Sitting {
  const visits: Visit[] = [];
  let menu: Menu | undefined;
  let lastKey = '';
  let repeats = 0;
  let prompts = 0;
  let otherDraws = 0;

  function show(text: string): void {
    const visit = visits.at(-1);
    if (!visit) return;
    visit.shown += text;
    const turn = visit.turns.at(-1);
    if (turn) turn.shown += text;
  }

  function see(step: Step): void {
    const visit = visits.at(-1);
    if (step.type === 'printed') show(step.text);
    else if (visit && visit.steps.length <= visit.turns.length) visit.steps.push(step);
  }

  function choose(): Typed | undefined {
    const last = visits.at(-1);
    if (last) last.isBackAtMenu = true;
    if (last?.movesLeft[0]?.type === 'referral') last.departure = 'no referral';
    const action = plan.actions[visits.length];
    if (!action || (last && isMidGame(last))) return undefined;
    visits.push(startVisit(action));
    [repeats, prompts] = [0, 0];
    return { text: choiceFor(action) };
  }

  function replyTo(prompt: Prompt, question: Question): Typed | undefined {
    if (isPause(question)) return { text: '' };
    const visit = visits.at(-1);
    if (!menu || !visit) {
      if (offersYesOrNo(question)) return { text: 'N', isGuess: true };
      menu = menuFrom(prompt, question);
      return menu && choose();
    }
    const asksAgain = visit.action.type === 'mistake' && !offersYesOrNo(question) && !asksForName(question);
    if (asksAgain || isMenu(menu, prompt, question, isMidGame(visit))) return choose();
    const before = visit.turns.length;
    const reply = replyInVisit(program, visit, question);
    if (visit.turns.length > before) repeats = 0;
    return reply;
  }

  function faceFor(draw: Draw): number | undefined {
    const visit = visits.at(-1);
    const isDie = dice && visit && visit.action.type === 'virtual' && dice.isDie(draw);
    // A program may pick commentary until it gets a new line, so a draw that is no throw gets each face in turn.
    if (!isDie) return (otherDraws++ % draw.sides) + 1;
    repeats = 0;
    return throwInVisit(visit, dice, draw);
  }

  const run = record(program, {
    given: [{ name: scoreFileName, text: scoreFileText(plan.file) }],
    answer({ question, ...prompt }) {
      show(`${prompt.text}\n`);
      repeats = lastKey === question.key ? repeats + 1 : 0;
      lastKey = question.key;
      const reply = repeats < mostRepeats && ++prompts < mostPrompts ? replyTo(prompt, question) : undefined;
      return { visit: repeats, reply: reply?.text, isGuess: reply?.isGuess ?? false };
    },
    face: faceFor,
    see,
  });
  return { plan, run, menu, visits };
}

/** The run as it would have been if the user had stopped at the menu in place of making this visit. */
export function runBefore({ run, visits }: Sitting, nth: number): Run {
  const choice = visits[nth]?.steps[0];
  if (choice?.type !== 'asked') return run;
  const steps = [...run.steps.slice(0, run.steps.indexOf(choice)), { ...choice, reply: undefined }];
  return { ...run, steps, ending: { type: 'stopped' } };
}
