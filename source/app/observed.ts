import { useSyncExternalStore } from 'react';

/** A value from outside the statecharts, such as a file's contents, that components can follow. */
export class Observed<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  readonly get = () => this.value;

  readonly set = (value: T) => {
    this.value = value;
    for (const listener of this.listeners) listener();
  };

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

export const useObserved = <T>({ subscribe, get }: Observed<T>) => useSyncExternalStore(subscribe, get);
