import { expect, it } from 'vitest';
import { dialogMachine } from '../../machines/app/dialog.ts';
import { scoresMachine } from '../../machines/app/files.ts';
import { flourishMachine } from '../../machines/app/flourish.ts';
import { formMachine } from '../../machines/app/form.ts';
import { appMachine } from '../../machines/app/machine.ts';
import { charactersMachine } from '../../machines/characters/machine.ts';
import { classroomMachine } from '../../machines/classroom/machine.ts';
import { markMachine } from '../../machines/classroom/mark.ts';
import { practiseMachine } from '../../machines/classroom/practise.ts';
import { worksheetsMachine } from '../../machines/classroom/worksheets.ts';
import { exerciseMachine } from '../../machines/classroom/workshop/exercise.ts';
import { workshopMachine } from '../../machines/classroom/workshop/machine.ts';
import { tryItMachine } from '../../machines/classroom/workshop/try-it.ts';
import { cricketMachine } from '../../machines/cricket/machine.ts';
import { cupMachine } from '../../machines/cup/machine.ts';
import { cupScreenMachine } from '../../machines/cup/screen.ts';
import { encounterMachine } from '../../machines/encounter/machine.ts';
import { gauntletMachine } from '../../machines/gauntlet/machine.ts';
import { matchMachine } from '../../machines/match/machine.ts';
import { playMachine } from '../../machines/play/machine.ts';
import { recorderMachine } from '../../machines/play/recorder.ts';
import { replayMachine } from '../../machines/play/replay.ts';
import { recordsMachine } from '../../machines/records/machine.ts';
import { recordsScreenMachine } from '../../machines/records/screen.ts';
import { rollerMachine } from '../../machines/roller/machine.ts';
import { mermaidOf } from './support/mermaid.ts';

const machines = [
  cricketMachine,
  matchMachine,
  rollerMachine,
  charactersMachine,
  encounterMachine,
  gauntletMachine,
  cupMachine,
  cupScreenMachine,
  playMachine,
  flourishMachine,
  recorderMachine,
  replayMachine,
  appMachine,
  scoresMachine,
  formMachine,
  dialogMachine,
  classroomMachine,
  markMachine,
  practiseMachine,
  worksheetsMachine,
  workshopMachine,
  exerciseMachine,
  tryItMachine,
  recordsMachine,
  recordsScreenMachine,
];
const heading = '# Statecharts\n\n`npm run diagrams` writes this page from the machines.\n';

it('the diagrams in the docs are those of the machines; if not, run `npm run diagrams`', async () => {
  const diagrams = machines.map(
    (machine) =>
      `\n<details><summary>${machine.id}</summary>\n\n\`\`\`mermaid\n${mermaidOf(machine)}\n\`\`\`\n\n</details>\n`,
  );
  await expect(heading + diagrams.join('')).toMatchFileSnapshot('../../docs/statecharts.md');
});
