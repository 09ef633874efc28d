import {
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  getMicrosteps,
  getNextTransitions,
  type SpecialExecutableAction,
} from 'xstate';
import { at } from './lists.ts';

// An outline is a statechart as plain data, read from the machine itself. The live view and the docs draw it.

export interface OutlineTransition {
  readonly definition: AnyTransitionDefinition;
  /** An eventless transition has the event `always`. */
  readonly event: string;
  readonly guard?: string;
  /** The target is `undefined` if the transition does not change the state. */
  readonly target?: AnyStateNode;
}

export interface OutlineState {
  readonly node: AnyStateNode;
  readonly transitions: readonly OutlineTransition[];
  readonly children: readonly OutlineState[];
}

const eventName = (type: string) =>
  type.replace(/^xstate\.after\.(\w+)\..*/, 'after $1').replace(/^xstate\.(done|error)\..*/, '$1') ||
  'always';

function guardName(guard: AnyTransitionDefinition['guard']): string | undefined {
  if (typeof guard === 'object') return guard.type;
  return typeof guard === 'string' ? guard : undefined;
}

function outlineTransition(definition: AnyTransitionDefinition): OutlineTransition {
  const { eventType, guard, target } = definition;
  return { definition, event: eventName(eventType), guard: guardName(guard), target: target?.[0] };
}

function outlineState(node: AnyStateNode): OutlineState {
  return {
    node,
    transitions: [...node.transitions.values(), node.always ?? []].flat().map(outlineTransition),
    children: Object.values(node.states).map(outlineState),
  };
}

export const outlineOf = (machine: AnyStateMachine) => outlineState(machine.root);

/** Each parent is listed before its children. */
export const everyState = (state: OutlineState): OutlineState[] => [
  state,
  ...state.children.flatMap(everyState),
];

export const isActive = (snapshot: AnyMachineSnapshot, { path }: AnyStateNode) =>
  path.length === 0 || snapshot.matches(path.join('.'));

/** Only a named guard without parameters can be called from here, so any other guard is assumed to pass. */
function mayPass(
  { guard }: AnyTransitionDefinition,
  { machine, context }: AnyMachineSnapshot,
  event: AnyEventObject,
) {
  const check = typeof guard === 'string' ? machine.implementations.guards[guard] : undefined;
  return typeof check !== 'function' || check.length > 1 || check({ context, event }, undefined);
}

/**
 * This lists the transitions that an event causes: its own, and then the eventless, raised and `onDone` ones. XState
 * reports only the state after each step, so a later transition is taken to be the first enabled one that leads there.
 */
export function transitionsTaken(from: AnyMachineSnapshot, event: AnyEventObject): AnyTransitionDefinition[] {
  const steps: [AnyMachineSnapshot, SpecialExecutableAction[]][] = getMicrosteps(from.machine, from, event);
  const raised = steps.flatMap(([, actions]) =>
    actions.flatMap((action) => (action.type === 'xstate.raise' ? action.params.event.type : [])),
  );
  const isInternal = (type: string) => type.startsWith('xstate.done.state') || raised.includes(type);
  const following = steps.slice(1).flatMap(([after], index) => {
    const [before] = at(steps, index);
    const open = getNextTransitions(before).filter(({ target = [] }) =>
      target.every((node) => isActive(after, node)),
    );
    const eventless = open.find((each) => each.eventType === '' && mayPass(each, before, event));
    return eventless ?? open.find(({ eventType }) => isInternal(eventType)) ?? [];
  });
  return [...from.machine.getTransitionData(from, event), ...following];
}
