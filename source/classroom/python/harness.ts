import dice from './harness/dice.py';
import fraction from './harness/fraction.py';
import patching from './harness/patching.py';
import run from './harness/run.py';

/** No pupil is likely to give a module of their own this name. */
export const harnessPackage = '_marker';

/** The Python that runs beside a pupil's program, by the name of each module. */
export const harness = { dice, fraction, patching, run };
