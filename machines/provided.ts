import { fromPromise } from 'xstate';

/** Holds the place of work that needs files or a clock. source/ supplies the real actor with `provide`. */
export const provided = <Output, Input = undefined>() =>
  fromPromise<Output, Input>(() => new Promise(() => {}));
