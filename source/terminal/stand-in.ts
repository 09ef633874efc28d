/** The real stream, with some of its members answered by us. It is what Ink gets in place of the TTY. */
export function standIn<Stream extends object>(
  real: Stream,
  members: Partial<Record<keyof Stream, unknown>>,
): Stream {
  return new Proxy(real, { get: (_, name) => Reflect.get(name in members ? members : real, name) });
}

export const ignore = () => {};
