import type { AnyMachineSnapshot, AnyStateNode } from 'xstate';
import {
  everyState,
  isActive,
  type OutlineState,
  type OutlineTransition,
  outlineOf,
  transitionsTaken,
} from '../../machines/outline.ts';
import type { Session } from '../../machines/play/session.ts';
import { spaces } from './columns.ts';
import { windowStart } from './fit.ts';
import { paint } from './paint.ts';

interface Row {
  readonly text: string;
  readonly isPresent?: boolean;
}

const targetOf = ({ node }: OutlineState, { target = node }: OutlineTransition): AnyStateNode => target;
const gutter = (isLast: boolean, isPresent = false) =>
  `${isLast ? paint.accent('›') : ' '}${isPresent ? paint.marked('●') : ' '} `;

const statesOf = ({ machine }: AnyMachineSnapshot) => everyState(outlineOf(machine)).slice(1);

function wasLastTaken({ before, log }: Session): (transition: OutlineTransition) => boolean {
  const roll = log.at(-1);
  const taken = before && roll ? transitionsTaken(before, roll) : [];
  return ({ definition }) => taken.includes(definition);
}

export function lastTransition(session: Session): string {
  const isLast = wasLastTaken(session);
  const [last = 'none yet'] = statesOf(session.state).flatMap((each) =>
    each.transitions
      .filter(isLast)
      .map((one) => `${each.node.key} ${one.event} → ${targetOf(each, one).key}`),
  );
  return last;
}

/** The game's statechart as a tree. Where rows are few, each state's transitions share its line. */
export function drawStatechart(session: Session, height: number): string[] {
  const isLast = wasLastTaken(session);
  const states = statesOf(session.state);
  const indent = ({ node }: OutlineState) => spaces(2 * (node.path.length - 1));

  function stateRow(each: OutlineState, events: string): Row {
    const active = isActive(session.state, each.node);
    const isPresent = active && each.children.length === 0;
    const name = active ? paint.marked(each.node.key) : each.node.key;
    return {
      isPresent,
      text: `${gutter(events !== '' && each.transitions.some(isLast), isPresent)}${indent(each)}${name} ${events}`,
    };
  }

  function transitionRow(each: OutlineState, transition: OutlineTransition): Row {
    const target = targetOf(each, transition);
    const name = target.parent === each.node.parent ? target.key : target.path.join('.');
    const text = `${transition.event}${transition.guard ? ` [${transition.guard}]` : ''} → ${name}`;
    const tone = isLast(transition) ? paint.accent : paint.faint;
    return { text: `${gutter(isLast(transition))}${indent(each)}  ${tone(text)}` };
  }

  function eventsOf(each: OutlineState): string {
    const distinct = (words: string[]) => [...new Set(words)].join('|');
    const events = distinct(each.transitions.map(({ event }) => event));
    return (
      events && paint.faint(`${events} → ${distinct(each.transitions.map((one) => targetOf(each, one).key))}`)
    );
  }

  const full = states.flatMap((each) => [
    stateRow(each, ''),
    ...each.transitions.map((one) => transitionRow(each, one)),
  ]);
  const rows = full.length < height ? full : states.map((each) => stateRow(each, eventsOf(each)));
  const start = windowStart(
    rows.length,
    rows.findIndex(({ isPresent }) => isPresent),
    height - 1,
  );
  return [
    `${paint.marked('●')} now  ${paint.accent('›')} last: ${lastTransition(session)}`,
    ...rows.slice(start, start + height - 1).map(({ text }) => text),
  ];
}
