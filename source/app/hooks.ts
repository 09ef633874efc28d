import { useSelector } from '@xstate/react';
import { createContext, useContext } from 'react';
import type { ActorRefFrom, AnyActorRef, AnyEventObject } from 'xstate';
import { type AppContext, settingsIn } from '../../machines/app/context.ts';
import type { appMachine } from '../../machines/app/machine.ts';
import type { Settings } from '../../machines/app/settings.ts';
import { inputErrorOf } from '../../machines/input.ts';
import type { Paths } from '../storage/paths.ts';
import type { Terminal } from '../terminal/terminal.ts';

// Screens reach the actor system through these hooks, and only ever read snapshots and send events.

export interface AppServices {
  readonly app: ActorRefFrom<typeof appMachine>;
  /** Screens use the paths only to name files in their text, and never open them. */
  readonly paths: Paths;
  readonly onKey: Terminal['onKey'];
}

export const AppServicesContext = createContext<AppServices | undefined>(undefined);

export function useAppServices(): AppServices {
  const services = useContext(AppServicesContext);
  if (!services) throw new Error('screens are drawn inside an AppServicesContext');
  return services;
}

export const useApp = () => useAppServices().app;

/** The component renders again only when this one field changes. */
export const useAppContext = <Field extends keyof AppContext>(field: Field) =>
  useSelector(useApp(), ({ context }) => context[field]);

export function useSettings() {
  const { context } = useApp().getSnapshot();
  // The selector only triggers a render when the file changes. The result also needs the command line's overrides.
  useSelector(context.settings, (file) => file.context.contents);
  return {
    settings: settingsIn(context),
    change: (change: Partial<Settings>) => context.settings.send({ type: 'CHANGE', change }),
  };
}

export function useDialog() {
  const dialog = useAppContext('dialog');
  const warn = (text: string) => dialog.send({ type: 'TELL', message: { text } });
  return {
    warn,
    /** Wraps a key's work, so that an `InputError` from it is shown as a warning. */
    orWarn: (work: () => void) => () => {
      const error = inputErrorOf(work);
      if (error) warn(error);
    },
    /** The event is sent only if the user answers yes. */
    confirm: <Actor extends AnyActorRef>(
      text: string,
      actor: Actor,
      event: Parameters<Actor['send']>[0] & AnyEventObject,
    ) => dialog.send({ type: 'ASK', confirmation: { text, actor, event } }),
  };
}
