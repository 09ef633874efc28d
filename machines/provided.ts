import { fromPromise } from 'xstate';

/** This stands in for an actor that needs files or a clock. source/ supplies the real one with `provide`. */
export const provided = <Output, Input = undefined>() =>
  fromPromise<Output, Input>(() => new Promise(() => {}));
