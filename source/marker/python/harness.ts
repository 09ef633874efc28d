import dice from './harness/dice.py';
import files from './harness/files.py';
import fraction from './harness/fraction.py';
import imports from './harness/imports.py';
import keyboard from './harness/keyboard.py';
import marker from './harness/marker.py';
import modules from './harness/modules.py';
import patching from './harness/patching.py';
import run from './harness/run.py';
import screen from './harness/screen.py';
import statements from './harness/statements.py';
import threads from './harness/threads.py';
import tracing from './harness/tracing.py';
import variables from './harness/variables.py';
import windows from './harness/windows.py';

/** No pupil is likely to give a module of their own this name. */
export const harnessPackage = '_marker';

/** The Python that runs beside a pupil's program, by the name of each module. */
export const harness = {
  dice,
  files,
  fraction,
  imports,
  keyboard,
  marker,
  modules,
  patching,
  run,
  screen,
  statements,
  threads,
  tracing,
  variables,
  windows,
};
