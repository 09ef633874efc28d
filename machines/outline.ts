import type {
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  AnyTransitionDefinition,
} from 'xstate';

// A statechart as plain data, read from the machine's own definition. The live view and the docs draw it.

export interface OutlineTransition {
  readonly definition: AnyTransitionDefinition;
  readonly event: string;
  readonly guard?: string;
  /** Absent when the state stays as it is. */
  readonly target?: AnyStateNode;
}

export interface OutlineState {
  readonly node: AnyStateNode;
  readonly transitions: readonly OutlineTransition[];
  readonly children: readonly OutlineState[];
}

function outlineTransition(definition: AnyTransitionDefinition): OutlineTransition {
  const { eventType, guard, target } = definition;
  return {
    definition,
    event: eventType.replace(/^xstate\.after\.(\w+)\..*/, 'after $1'),
    guard: typeof guard === 'string' ? guard : undefined,
    target: target?.[0],
  };
}

function outlineState(node: AnyStateNode): OutlineState {
  return {
    node,
    transitions: [...node.transitions.values()].flat().map(outlineTransition),
    children: Object.values(node.states).map(outlineState),
  };
}

export const outlineOf = (machine: AnyStateMachine) => outlineState(machine.root);

/** Parents before their children. */
export const everyState = (state: OutlineState): OutlineState[] => [
  state,
  ...state.children.flatMap(everyState),
];

export const isActive = (snapshot: AnyMachineSnapshot, { path }: AnyStateNode) =>
  snapshot.matches(path.join('.'));

export const transitionsTaken = (
  from: AnyMachineSnapshot,
  event: AnyEventObject,
): AnyTransitionDefinition[] => from.machine.getTransitionData(from, event);
