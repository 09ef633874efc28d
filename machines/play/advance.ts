import { type AnyActorScope, type AnyMachineSnapshot, createEmptyActor } from 'xstate';
import type { Roll } from '../dice/die.ts';

const self = createEmptyActor();
const nothing = () => {};

/** The game statecharts only ever assign, so they ask nothing of an actor. */
const scope: AnyActorScope = {
  self,
  system: self.system,
  id: '',
  sessionId: '',
  logger: nothing,
  defer: nothing,
  emit: nothing,
  stopChild: nothing,
  actionExecutor: nothing,
};

/** XState's pure `transition()`, less the new actor that it makes on every call, which is most of its time. */
export const advance = (state: AnyMachineSnapshot, roll: Roll) =>
  state.machine.transition(state, roll, scope);
