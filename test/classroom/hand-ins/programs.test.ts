import { symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseMarkedTask } from '../../../machines/classroom/tasks/index.ts';
import { likelyMains } from '../../../source/classroom/hand-ins/choosing-files.ts';
import { findPrograms, readProgram } from '../../../source/classroom/hand-ins/programs.ts';
import { scratch } from '../../support/scratch.ts';

const namesIn = (program) => readProgram(program).files.map(({ name }) => name);

describe("finding pupils' work", () => {
  it('lists files and folders in order, and leaves out clutter and modules', () => {
    const folder = scratch({
      'class/pupil10.py': 'import shared\ninput()',
      'class/pupil9.PY': '',
      'class/shared.py': 'import random',
      'class/Zoë/main.py': '',
      'class/old.vb': '',
      'class/notes.docx': '',
      'class/._pupil9.py': '',
      'class/__pycache__/shared.pyc': '',
    });
    const programs = findPrograms([folder.path('class'), folder.path('class/pupil10.py')]);
    expect(programs.map(({ pupil }) => pupil)).toEqual(['old', 'pupil9', 'pupil10', 'Zoë']);
    expect(programs.map(namesIn)).toEqual([[], ['pupil9.PY'], ['pupil10.py', 'shared.py'], ['main.py']]);
  });

  it("does not follow a link out of a pupil's folder", () => {
    const folder = scratch({ 'class/asha/main.py': '', 'class/asha/names.txt': '', 'marks.txt': 'secret' });
    symlinkSync(folder.path('marks.txt'), folder.path('class/asha/link.txt'));
    expect(namesIn(findPrograms([folder.path('class')])[0])).toEqual(['main.py', 'names.txt']);
  });

  it.each([
    ['UTF-8 with a mark', Buffer.from('\ufeffprint("£")\r\nx\r\n')],
    ['UTF-16', Buffer.from('\ufeffprint("£")\r\nx\r\n', 'utf16le')],
    ['Windows-1252', Buffer.from('print("£")\rx\r', 'latin1')],
  ])('reads a program saved as %s', (_, bytes) => {
    const folder = scratch({ 'a.py': bytes });
    expect(readProgram(findPrograms([folder.path('a.py')])[0]).files[0].text.trim()).toBe('print("£")\nx');
  });

  it("picks the file for the task from a pupil's folder, and never one named for another task", () => {
    const files = ['Task 1.py', 'task_2.py', 'task3 old.py', 'task3.py'].map((name) => ({
      name,
      text: 'input()',
    }));
    expect(likelyMains(parseMarkedTask('dice'), files)).toEqual(['Task 1.py']);
    expect(likelyMains(parseMarkedTask('characters'), files)).toEqual(['task_2.py']);
    expect(likelyMains(parseMarkedTask('encounter'), files)).toEqual(['task3.py', 'task3 old.py']);
  });
});
