import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { everyState, type OutlineState, type OutlineTransition } from '../../../machines/outline.ts';

// A graph is the visible part of a statechart: a box for each state, and an arrow for each joined pair.

export interface Box {
  readonly node: AnyStateNode;
  readonly children: readonly Box[];
  /** The arrows between this state and its previous sibling have these labels, which need room between the two. */
  readonly linkLabels: readonly (readonly string[])[];
  /** The name ends in an ellipsis if the states inside it are hidden. */
  readonly name: string;
  /** These transitions stay in the same state, so they are named on its border and get no arrow. */
  readonly loops: readonly AnyTransitionDefinition[];
  readonly loopLabel: string;
  /** If the rest of the machine is out of view, this label names the hidden states that the box leads to. */
  readonly exitLabel: string;
}

export interface Arrow {
  readonly from: AnyStateNode;
  readonly to: AnyStateNode;
  readonly definitions: readonly AnyTransitionDefinition[];
  /** The possible labels are listed longest first. An eventless transition with no guard has none. */
  readonly labels: readonly string[];
}

export interface Graph {
  readonly root: Box;
  readonly arrows: readonly Arrow[];
}

export const isWithin = (node: AnyStateNode | undefined, outer: AnyStateNode): boolean =>
  node !== undefined && (node === outer || isWithin(node.parent, outer));

const distinct = (words: readonly string[]) => [...new Set(words)].filter((word) => word !== '');

function labelsOf(transitions: readonly OutlineTransition[]): string[] {
  // A guard is left off the label if the same event also leads to the same state without one.
  const isCertain = (event: string) =>
    transitions.some((each) => each.event === event && !each.definition.guard);
  const parts = transitions.map(({ event, guard }) => ({
    event: event === 'always' ? '' : event,
    guard: guard && !isCertain(event) ? `[${guard}]` : '',
  }));
  const full = distinct(parts.map(({ event, guard }) => `${event} ${guard}`.trim()));
  const brief = distinct(parts.map(({ event, guard }) => event || guard));
  return distinct([full.join(', '), brief.join(', '), brief.length > 1 ? `${brief[0]}…` : '']);
}

/**
 * An arrow to or from a hidden state is drawn to the folded state that holds it. If the outline is only a part of its
 * machine, an arrow that leaves it ends on its frame.
 */
export function graphOf(outline: OutlineState, isOpen: (node: AnyStateNode) => boolean): Graph {
  const isOutside = (node: AnyStateNode) => !isWithin(node, outline.node);
  function shown(node: AnyStateNode): AnyStateNode {
    if (node === outline.node || !node.parent || isOutside(node)) return outline.node;
    const parent = shown(node.parent);
    return isOpen(parent) ? node : parent;
  }
  const isExit = ({ target }: OutlineTransition) => target !== undefined && isOutside(target);
  const joins = everyState(outline).flatMap(({ node, transitions }) =>
    transitions.map((transition) => ({
      transition,
      from: shown(node),
      to: shown(transition.target ?? node),
    })),
  );

  const arrows = joins.flatMap((join) => {
    const { from, to } = join;
    const alike = joins.filter((other) => other.from === from && other.to === to);
    if (from === to || alike[0] !== join) return [];
    const transitions = alike.map(({ transition }) => transition);
    return [
      {
        from,
        to,
        definitions: transitions.map(({ definition }) => definition),
        labels: transitions.some(isExit) ? [] : labelsOf(transitions),
      },
    ];
  });

  const exits = distinct(joins.map(({ transition }) => (isExit(transition) && transition.target?.key) || ''));

  function boxOf({ node, children, transitions }: OutlineState, previous?: OutlineState): Box {
    const isFolded = children.length > 0 && !isOpen(node);
    const touches = ({ from, to }: Arrow, state: AnyStateNode) =>
      isWithin(from, state) || isWithin(to, state);
    const links = arrows.filter((arrow) => previous && touches(arrow, node) && touches(arrow, previous.node));
    const loops = transitions.filter(({ target = node }) => target === node);
    const loopLabels = labelsOf(loops);
    return {
      node,
      name: isFolded ? `${node.key}…` : node.key,
      children: isFolded ? [] : children.map((child, index) => boxOf(child, children[index - 1])),
      exitLabel: node === outline.node && exits.length > 0 ? `exits: ${exits.join(', ')}` : '',
      linkLabels: links.map(({ labels }) => labels),
      loops: loops.map(({ definition }) => definition),
      loopLabel:
        loops.length > 0
          ? `↻ ${loopLabels.find(({ length }) => length <= 12) ?? loopLabels.at(-1) ?? ''}`
          : '',
    };
  }

  return { root: boxOf(outline), arrows };
}
