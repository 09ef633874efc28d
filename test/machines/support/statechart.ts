import { expect, it } from 'vitest';
import {
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyTransitionDefinition,
  createActor,
  type EventFromLogic,
  type EventObject,
  type InputFrom,
  initialTransition,
  SimulatedClock,
  type SnapshotFrom,
  transition,
} from 'xstate';
import { everyState, isActive, outlineOf } from '../../../machines/outline.ts';

export interface Step<M extends AnyStateMachine> {
  readonly from: SnapshotFrom<M>;
  readonly event: EventFromLogic<M>;
  readonly to: SnapshotFrom<M>;
  /** The named actions that ran, other than assignments. */
  readonly actions: readonly string[];
}

interface Walk<M extends AnyStateMachine> {
  readonly inputs: readonly InputFrom<M>[];
  readonly events: readonly EventFromLogic<M>[];
  /** The part of the context that tells states apart. It must have few values, or the walk never ends. */
  bound(snapshot: SnapshotFrom<M>): unknown;
  /** For each innermost state, what must hold after every step that leaves it active; or that no step does. */
  readonly states: Readonly<Record<string, ((step: Step<M>) => void) | 'passed through'>>;
}

/** Runs the events on a live actor, whose inspector also sees the transitions that raised events take. */
function run(machine: AnyStateMachine, input: unknown, path: readonly EventObject[], event: EventObject) {
  const taken: AnyTransitionDefinition[] = [];
  // A transition that is taken as the machine opens follows no event of ours.
  const inspect = (seen) => {
    if (
      seen.type === '@xstate.microstep' &&
      seen.event.type === 'xstate.init' &&
      seen.snapshot.machine === machine
    )
      taken.push(...seen._transitions);
  };
  const actor = createActor(machine, { input, clock: new SimulatedClock(), inspect }).start();
  for (const earlier of path) actor.send(earlier);
  const from = actor.getSnapshot();
  const actions: string[] = [];
  actor.system.inspect((seen) => {
    if (seen.actorRef !== actor) return;
    if (seen.type === '@xstate.microstep') taken.push(...seen._transitions);
    if (seen.type === '@xstate.action' && !seen.action.type.startsWith('xstate.'))
      actions.push(seen.action.type);
  });
  actor.send(event);
  return { from, event, to: actor.getSnapshot(), actions, taken };
}

/**
 * Follows the shortest path to each state, then tries every event there. xstate/graph would find the paths too,
 * but it keeps every branch in one actor system, where two branches cannot invoke the same `systemId`.
 */
function walk(machine: AnyStateMachine, { inputs, events, bound }: Walk<AnyStateMachine>) {
  const keyOf = (now: AnyMachineSnapshot) => JSON.stringify([now.value, bound(now)]);
  return inputs.flatMap((input) => {
    const [first] = initialTransition(machine, input);
    const reached = new Map([[keyOf(first), { now: first, path: [] }]]);
    const steps = [];
    for (const { now, path } of reached.values()) {
      for (const event of events.filter((each) => now.status === 'active' && now.can(each))) {
        const [next] = transition(machine, now, event);
        if (!reached.has(keyOf(next))) reached.set(keyOf(next), { now: next, path: [...path, event] });
        steps.push(run(machine, input, path, event));
      }
    }
    return steps;
  });
}

function label(definition: AnyTransitionDefinition): string {
  const { source, eventType } = definition;
  return `${source.id} on ${eventType}, branch ${(source.transitions.get(eventType) ?? source.always)?.indexOf(definition)}`;
}

/** Declares the tests that every statechart gets. */
export function testStatechart<M extends AnyStateMachine>(machine: M, plan: Walk<M>): void {
  const steps = walk(machine, plan);
  const openings = plan.inputs.map((input) => ({ to: initialTransition(machine, input)[0] }));
  const states = everyState(outlineOf(machine));
  const innermost = states.filter(({ children }) => children.length === 0).map(({ node }) => node);

  it('takes every transition that it defines', () => {
    const defined = states.flatMap(({ transitions }) => transitions.map(({ definition }) => definition));
    expect(new Set(steps.flatMap(({ taken }) => taken.map(label)))).toEqual(new Set(defined.map(label)));
  });

  it('has no state without a check', () => {
    expect(Object.keys(plan.states).sort()).toEqual(innermost.map(({ path }) => path.join('.')).sort());
  });

  for (const node of innermost) {
    const name = node.path.join('.');
    it(`is in ${name} only when it should be`, () => {
      const arrivals = steps.filter(({ to }) => isActive(to, node));
      // A state that is never returned to is checked as the machine opens.
      const checked = arrivals.length > 0 ? arrivals : openings.filter(({ to }) => isActive(to, node));
      const check = plan.states[name];
      expect(checked.length > 0).toBe(check !== 'passed through');
      if (check === 'passed through') return;
      for (const step of checked) check?.(step as unknown as Step<M>);
    });
  }
}

/** The events with which an invoked actor ends. */
export const done = (id: string, output?: unknown) => ({ type: `xstate.done.actor.${id}`, output });
export const failed = (id: string, error: unknown) => ({ type: `xstate.error.actor.${id}`, error });
