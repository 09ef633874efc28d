import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { everyState, type OutlineState, outlineOf } from '../../../machines/outline.ts';

const idOf = ({ id }: AnyStateNode) => id.replaceAll('.', '_');
const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

function declare({ node, children }: OutlineState): string[] {
  const inner = children.flatMap((child, nth) => {
    const name = `state "${child.node.key}" as ${idOf(child.node)}`;
    const lines = child.children.length > 0 ? [`${name} {`, ...indented(declare(child)), '}'] : [name];
    return node.type === 'parallel' && nth > 0 ? ['--', ...lines] : lines;
  });
  const first =
    node.type === 'compound' ? node.initial.target.map((target) => `[*] --> ${idOf(target)}`) : [];
  const last = children
    .filter((child) => child.node.type === 'final')
    .map((child) => `${idOf(child.node)} --> [*]`);
  return [...inner, ...first, ...last];
}

/** One arrow for each pair of states, with every event that takes it. */
function arrows({ node, transitions }: OutlineState): string[] {
  const labels = new Map<string, string[]>();
  for (const { event, guard, target = node } of transitions) {
    labels.set(idOf(target), [...(labels.get(idOf(target)) ?? []), guard ? `${event} [${guard}]` : event]);
  }
  return [...labels].map(
    ([target, events]) => `${node.parent ? idOf(node) : 'anywhere'} --> ${target}: ${events.join(', ')}`,
  );
}

export function mermaidOf(machine: AnyStateMachine): string {
  const root = outlineOf(machine);
  // Mermaid draws regions only inside a state.
  const states =
    root.node.type === 'parallel'
      ? [`state ${machine.id} {`, ...indented(declare(root)), '}']
      : declare(root);
  return ['stateDiagram-v2', ...indented([...states, ...everyState(root).flatMap(arrows)])].join('\n');
}
