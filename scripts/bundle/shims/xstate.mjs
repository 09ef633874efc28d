import { setup as setUpNow } from 'real:xstate';

export * from 'real:xstate';

const kinds = ['actions', 'guards', 'actors', 'delays'];

/** A statechart that is built when it is first used. Until then, `provide` only adds to what it will be built with. */
function builtOnUse(implementations, config) {
  let machine;
  const built = () => {
    machine ??= setUpNow(implementations).createMachine(config);
    return machine;
  };
  function provide(more) {
    const merged = kinds.map((kind) => [kind, { ...implementations[kind], ...more[kind] }]);
    return builtOnUse({ ...implementations, ...Object.fromEntries(merged) }, config);
  }
  return new Proxy(
    {},
    {
      get: (_, name) => (name === 'provide' ? provide : built()[name]),
      has: (_, name) => name in built(),
      getPrototypeOf: () => Object.getPrototypeOf(built()),
    },
  );
}

/** XState builds every statechart as its file loads, and again at each `provide`. A first frame needs few of them. */
export const setup = (implementations) => ({
  ...setUpNow(implementations),
  createMachine: (config) => builtOnUse(implementations, config),
});
