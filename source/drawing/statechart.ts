import type { AnyEventObject, AnyMachineSnapshot, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import {
  everyState,
  isActive,
  type OutlineState,
  type OutlineTransition,
  outlineOf,
  transitionsTaken,
} from '../../machines/outline.ts';
import { inCharset } from './charset.ts';
import { spaces } from './columns.ts';
import { layOut } from './diagram/layout.ts';
import { paintDiagram } from './diagram/picture.ts';
import { cut, type Size, windowStart } from './fit.ts';
import { paint } from './paint.ts';

export interface LiveChart {
  readonly state: AnyMachineSnapshot;
  /** The previous state and the last event are kept, so that the transition between them can be highlighted. */
  readonly before?: AnyMachineSnapshot;
  readonly event?: AnyEventObject;
}

interface Row {
  readonly text: string;
  readonly isPresent?: boolean;
}

const targetOf = ({ node }: OutlineState, { target = node }: OutlineTransition): AnyStateNode => target;
const gutter = (isLast: boolean, isPresent = false) =>
  `${isLast ? paint.accent('›') : ' '}${isPresent ? paint.marked('●') : ' '} `;

const takenBy = ({ before, event }: LiveChart) => (before && event ? transitionsTaken(before, event) : []);

function describe({ state }: LiveChart, taken: readonly AnyTransitionDefinition[]): string {
  const all = everyState(outlineOf(state.machine)).flatMap(({ transitions }) => transitions);
  const steps = taken.flatMap((definition) => all.filter((each) => each.definition === definition));
  const [first] = steps;
  if (!first) return 'none yet';
  const { source } = first.definition;
  const stops = steps.flatMap(({ target }) => target?.key ?? []);
  return `${source.key} ${first.event} → ${stops.join(' → ') || source.key}`;
}

/** The text names the last event, and each state that it led through. */
export const lastTransition = (live: LiveChart) => inCharset(describe(live, takenBy(live)));

/** The diagram is `undefined` if there is too little room for its boxes and arrows. */
export function drawDiagram(live: LiveChart, { width, height }: Size): string[] | undefined {
  const layout = layOut(live.state, { width, height: height - 1 });
  if (!layout) return undefined;
  const taken = takenBy(live);
  const caption = `${paint.accent('━►')} last: ${describe(live, taken)}`;
  return [cut(caption, width), ...paintDiagram(layout, live.state, taken)];
}

/** The outline draws the statechart as a tree. If rows are short, each state's transitions share its line. */
export function drawOutline(live: LiveChart, height: number): string[] {
  const taken = takenBy(live);
  const isLast = ({ definition }: OutlineTransition) => taken.includes(definition);
  const states = everyState(outlineOf(live.state.machine)).slice(1);
  const indent = ({ node }: OutlineState) => spaces(2 * (node.path.length - 1));

  function stateRow(each: OutlineState, events: string): Row {
    const active = isActive(live.state, each.node);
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
  const present = rows.findIndex(({ isPresent }) => isPresent);
  const start = windowStart(rows.length, present, height - 1);
  return [
    `${paint.marked('●')} now  ${paint.accent('›')} last: ${describe(live, taken)}`,
    ...rows.slice(start, start + height - 1).map(({ text }) => text),
  ].map(inCharset);
}
