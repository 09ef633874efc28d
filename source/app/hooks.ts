import { useSelector } from '@xstate/react';
import { createContext, useContext } from 'react';
import type { ActorRefFrom, AnyActorRef, AnyEventObject } from 'xstate';
import { type AppContext, settingsIn } from '../../machines/app/context.ts';
import type { appMachine } from '../../machines/app/machine.ts';
import type { Settings } from '../../machines/app/settings.ts';
import type { Paths } from '../storage/paths.ts';
import type { Terminal } from '../terminal/terminal.ts';

// How a screen reaches the actor system. It reads snapshots and sends events, and does nothing else.

export interface AppServices {
  readonly app: ActorRefFrom<typeof appMachine>;
  /** Only so that a screen can name a file. */
  readonly paths: Paths;
  readonly onKey: Terminal['onKey'];
}

export const AppServicesContext = createContext<AppServices | undefined>(undefined);

export function useAppServices(): AppServices {
  const services = useContext(AppServicesContext);
  if (!services) throw new Error('screens are drawn inside a AppServicesContext');
  return services;
}

export const useApp = () => useAppServices().app;

/** One field of the app's context. The component is drawn again only when that field changes. */
export const useAppContext = <Field extends keyof AppContext>(field: Field) =>
  useSelector(useApp(), ({ context }) => context[field]);

export function useSettings() {
  const { context } = useApp().getSnapshot();
  // The selector is only to follow the file. What holds also depends on the command line.
  useSelector(context.settings, (file) => file.context.contents);
  return {
    settings: settingsIn(context),
    change: (change: Partial<Settings>) => context.settings.send({ type: 'CHANGE', change }),
  };
}

export function useDialog() {
  const dialog = useAppContext('dialog');
  return {
    warn: (text: string) => dialog.send({ type: 'TELL', message: { text } }),
    /** Sends the event only after a yes. */
    confirm: <Actor extends AnyActorRef>(
      text: string,
      actor: Actor,
      event: Parameters<Actor['send']>[0] & AnyEventObject,
    ) => dialog.send({ type: 'ASK', confirmation: { text, actor, event } }),
  };
}
