import { describe, expect, it } from 'vitest';
import { markedTasks } from '../../../machines/classroom/tasks/index.ts';
import { findHandIns } from '../../../source/marker/hand-ins/find.ts';
import { plantedOf, programsOf, writeClass } from '../../corpus/corpus.mjs';
import { builtIn } from '../../support/course.ts';
import { scratch } from '../../support/scratch.ts';
import {
  characters,
  dryRun,
  failing,
  handIn,
  notebook,
  passing,
  picture,
  roller,
  tools,
  usesTools,
  word,
  zip,
} from './samples.ts';

/** Each line is a file. One that should be marked starts with its pupil and a colon. */
const layouts = {
  'a wrapper': ['Asha Khan: Year 10/Asha Khan.py', 'Ben Okoro: Year 10/Ben Okoro.py'],
  'wrappers with any name': ['asha: oak/spring/asha.py', 'ben: oak/spring/ben.py'],
  'a wrapper that looks like a name': ['asha: Oak House/asha/dice.py', 'ben: Oak House/ben/dice.py'],
  'a wrapper of downloads': ['dice: Year 10/dice.py', 'dice (1): Year 10/dice (1).py'],
  'a crowded folder': ['Asha: Asha/dice.py', 'Asha/Hello World.py', 'Asha/Magic Ball.py', 'Ben: Ben/dice.py'],
  'drafts with hyphens': ['ben: ben.py', 'ben-old.py', 'uses-copy: uses-copy.py'],
  'a class of one': ['Asha Khan: export/Asha Khan/dice.py'],
  'several classes': ['Asha Khan: 10A/Asha Khan.py', 'Asha Khan: 10B/Asha Khan.py', 'Ben: 10B/Ben.py'],
  'a folder for each task': ['asha: Task 1/asha.py', 'ben: Task 1/ben.py', 'Task 2/asha.py', 'Task 3/ben.py'],
  'numbered pupils': [
    '1: 1.py',
    '2: 2.py',
    'pupil (1): pupil (1).py',
    'pupil (2): pupil (2).py',
    'pupil01: pupil01.py',
    'pupil02: pupil02.py',
  ],
  'candidate numbers': ['4101: task1_4101.py', '4102: task1_4102.py', 'task2_4101.py'],
  'tasks in names': [
    'Asha Khan: Asha Khan - task 1.py',
    'Asha Khan - task 2.py',
    'BenOkoro: BenOkoroTask1.py',
    'cleo: task1_cleo.py',
    'task3_cleo.py',
  ],
  'task words in names': ['asha: asha_dice.py', 'asha_fight.py', 'ben: ben-dice-roller.py'],
  'titles in names': [
    'Asha Khan: Asha Khan - Spring Challenge.py',
    'Ben Okoro: Ben Okoro - Spring Challenge.py',
    'Cleo Diaz: dice - Cleo Diaz.py',
  ],
  'names that hold task words': [
    'Candice: Candice task1.py',
    'Candice task2.py',
    'Charlie: Charlie.py',
    'Tom Battle: Tom Battle.py',
    'Tom Ray: Tom Ray.py',
  ],
  'drafts in a flat folder': [
    'Asha Khan v9.py',
    'Asha Khan: Asha Khan v10.py',
    'Ben: Ben (1).py',
    'Ben.py',
    'cleo_old.py',
    'cleo: cleo_final.py',
  ],
  "drafts in pupils' folders": [
    'Asha/dice.py',
    'Asha: Asha/dice v2 final.py',
    'Asha/dice v2.py',
    'Ben: Ben/dice (2).py',
    'Ben/dice (1).py',
    'Cleo: Cleo/dice.py',
    'Cleo/dice - Copy.py',
    'Cleo/old/dice.py',
  ],
  "other programs in a pupil's folder": [
    'Asha Khan: Asha Khan/dice.py',
    'Asha Khan/Hello World.py',
    'Asha Khan/quiz.py',
    'Ben: Ben/main.py',
  ],
  'homework in names': ['Asha Khan: Asha Khan HW.py', 'Ben Okoro: hw Ben Okoro.py'],
  'a wrapper with any name around downloads': ['dice: Week 3/dice.py', 'dice(1): Week 3/dice(1).py'],
  'numbered submissions': ['submission1: submission1/dice.py', 'submission2: submission2/dice.py'],
  'an export for each task': [
    'Asha Khan: CS-Task 1-70/Asha Khan_41_assignsubmission_file_/main.py',
    'CS-Task 2-71/Asha Khan_51_assignsubmission_file_/main.py',
    'Ben Li: CS-Task 1-70/Ben Li_42_assignsubmission_file_/main.py',
  ],
  'exports of two classes': [
    'Asha Khan: 10A Task 1/Asha Khan_41_assignsubmission_file_/main.py',
    'Asha Khan: 10B Task 2/Asha Khan_51_assignsubmission_file_/main.py',
  ],
  'downloads that name nobody': ['dice (1): dice (1).py', 'dice: dice.py'],
  'names that differ only in spelling': ['asha khan: asha khan.py', 'asha_khan: asha_khan.py'],
  Teams: [
    'Student Work/Submitted files/Asha Khan/Dice/Version 9/dice final.py',
    'Asha Khan: Student Work/Submitted files/Asha Khan/Dice/Version 10/mine.py',
    'Student Work/Submitted files/Asha Khan/Loops/Version 12/main.py',
    'Student Work/Working files/Asha Khan/Dice/dice.py',
    'Tom Battle: Student Work/Working files/Tom Battle/Dice/dice.py',
  ],
  'Moodle without folders': [
    'Asha Khan: Asha Khan_41_assignsubmission_file_task1.py',
    'Asha Khan_41_assignsubmission_file_task2.py',
    'Asha Khan: Asha Khan_42_assignsubmission_file_task1.py',
    'Participant 123: Participant_123_assignsubmission_file_dice.py',
  ],
  'anonymous and group work on Canvas': [
    'Student 311: 311_9001_dice.py',
    'Student x7Kp: anon_x7Kp_9002_dice.py',
    'group1: group1_LATE_313_9003_dice.py',
  ],
  Blackboard: [
    'Task_1_a_khan_attempt_2026-03-04-09-15-02_mine.py',
    'a_khan: Task_1_a_khan_attempt_2026-03-05-16-40-31_dice.py',
    'b_khan: Task_1_b_khan_attempt_2026-03-04-10-01-44_dice.py',
    'Task_1_b_khan_attempt_2026-03-04-10-01-44.txt',
  ],
  Canvas: [
    'khanasha_311_9001_dice.py',
    'khanasha: khanasha_LATE_311_9007_dice-1.py',
    'okoroben: okoroben_312_9003_a.py',
  ],
};

describe('finding the pupils', () => {
  it.each(Object.entries(layouts))('in %s', async (_, lines) => {
    const { marked, unused } = await handIn(lines.map((line) => line.replace(/^.*: /, '')));
    expect(marked.toSorted()).toEqual(lines.filter((line) => line.includes(': ')).sort());
    expect(unused.map(({ path }) => path).sort()).toEqual(
      lines.filter((line) => !line.includes(': ')).sort(),
    );
  });

  it('keeps a pupil for each descriptively named file or folder', async () => {
    const styles = markedTasks.flatMap(({ name: task }) =>
      plantedOf(task).flatMap((each) => (each.fault ? [] : { ...each, name: `${task}.${each.name}` })),
    );
    const corpora = markedTasks.flatMap(({ name: task }) => [programsOf(task), plantedOf(task)]);
    for (const programs of [styles, ...corpora]) {
      const folder = scratch();
      writeClass(folder.path('class'), programs);
      const { handIns, strays } = await findHandIns([folder.path('class')], { course: builtIn });
      expect(handIns.map(({ pupil }) => pupil).sort()).toEqual(programs.map(({ name }) => name).sort());
      expect(strays).toEqual([]);
    }
  });

  it("takes a single pupil's folder as one pupil, and says how to get the other reading", async () => {
    const { marked, notes } = await handIn(['task1.py', 'task1 (1).py', 'task2.py'], { top: 'Asha Khan' });
    expect([marked, notes]).toEqual([
      ['Asha Khan: task1 (1).py'],
      [expect.stringContaining('give the path of each')],
    ]);
  });

  it('reads a doubtful folder as a class, unless told otherwise', async () => {
    const files = ['first.py', 'second.py'];
    expect((await handIn(files, { top: 'Asha Khan' })).notes).toEqual([
      expect.stringContaining('--one-pupil'),
    ]);
    expect((await handIn(files, { top: 'Asha Khan', onePupil: true })).marked).toEqual([
      'Asha Khan: first.py',
    ]);
  });

  it.each([
    [['Asha Khan.py', 'Asha Khan 2.py', 'Ben Li.py'], 'were read as the work of one pupil, Asha Khan'],
    [
      ['Asha Khan first try.py', 'Asha Khan 28.10.25.py', 'Ben Li.py'],
      'were read as the work of one pupil, Asha Khan',
    ],
    [['Tom.py', 'Tom Old.py', 'Ben Li.py'], '2 results have names that start with Tom'],
    [['Asha Khan 10A.py', 'Asha Khan 10B.py'], '2 results have names that start with Asha Khan'],
    [['Cleo Diaz.py', 'Oak/Asha Khan.py', 'Oak/Ben Li.py'], "Oak was read as one pupil's work"],
    [['Asha/dice.py', 'Resubmissions/Asha/dice.py'], "Resubmissions was read as one pupil's work"],
  ])('says that %j can be read two ways', async (files, note) => {
    expect((await handIn(files)).notes).toEqual([expect.stringContaining(note)]);
  });

  it("does not take a notebook's or a document's first name for a pupil's", async () => {
    const { marked } = await handIn({
      'Asha Khan - Untitled0.ipynb': notebook(roller),
      'Ben Li.py': roller,
      'Untitled document.docx': word(roller),
    });
    expect(marked).toEqual([
      'Asha Khan: Asha Khan - Untitled0.ipynb',
      'Ben Li: Ben Li.py',
      'Untitled document: Untitled document.docx',
    ]);
  });

  it('marks a file once, though two paths lead to it', async () => {
    const folder = scratch({ 'class/a.py': roller, 'class/b.py': roller });
    const { results } = await dryRun([folder.path('class'), folder.path('class/a.py')]);
    expect(results.map(({ pupil }) => pupil)).toEqual(['a', 'b']);
  });

  it('joins the work in a zip for each task, and no files that are given by name', async () => {
    const folder = scratch({
      'Task 1.zip': zip({ 'Asha Khan/main.py': roller, 'Ben Li/main.py': roller }),
      'Task 2.zip': zip({ 'Asha Khan/main.py': characters, 'Ben Li/main.py': characters }),
      'submissions.zip': zip({ 'khanasha_311_90_main.py': roller, 'liben_312_91_main.py': roller }),
      'submissions (1).zip': zip({ 'khanasha_311_95_main.py': characters, 'liben_313_96_main.py': roller }),
      'dice/asha.py': roller,
      'characters/asha.py': characters,
    });
    const filesIn = async (...names) =>
      (
        await findHandIns(
          names.map((name) => folder.path(name)),
          { course: builtIn },
        )
      ).handIns.map(({ files }) => files.length);
    expect(await filesIn('Task 1.zip', 'Task 2.zip')).toEqual([2, 2]);
    expect(await filesIn('submissions.zip', 'submissions (1).zip')).toEqual([2, 1, 1]);
    expect(await filesIn('dice/asha.py', 'characters/asha.py')).toEqual([1, 1]);
  });

  it("lists a teacher's files, and leaves out clutter", async () => {
    const { marked, unused } = await handIn({
      'Asha Khan.py': roller,
      'Asha Khan.png': picture,
      'Eli Stone.png': picture,
      'plan.docx': word('Start with the dice\n'),
      'Spring Term.html': '<title>Dice roller: marking report</title>',
      'marks.csv': '',
      'notes.txt': 'Remember the register',
      'Thumbs.db': '',
      '__MACOSX/._Asha Khan.py': '',
      'tools-env/pyvenv.cfg': '',
      'tools-env/Lib/six.py': '',
    });
    expect(marked).toEqual(['Asha Khan: Asha Khan.py', 'Eli Stone: Eli Stone.png']);
    expect(unused.map(({ path }) => path).sort()).toEqual([
      'Asha Khan.png',
      'Spring Term.html',
      'marks.csv',
      'notes.txt',
      'plan.docx',
    ]);
  });
});

describe("choosing a pupil's program", () => {
  it.each([
    ['Canvas', 'khanasha_311_9001_dice.py', 'khanasha_311_9002_tools-1.py'],
    ['Moodle', 'Asha_1_assignsubmission_file_dice.py', 'Asha_1_assignsubmission_file_tools.py'],
    ['a flat folder', 'Asha Khan - dice.py', 'Asha Khan - tools.py'],
    ['a download', 'Asha/dice.py', 'Asha/tools (1).py'],
    ['Notepad', 'Asha/dice.py', 'Asha/tools.py.txt'],
    ['an earlier version', 'Asha/Version 2/dice.py', 'Asha/Version 1/tools.py'],
    ['the whole class', 'asha.py', 'tools.py'],
  ])('gives it a helper from %s, under its first name', async (_, main, helper) => {
    const { results, unused } = await handIn({ [main]: usesTools, [helper]: tools });
    expect([results, unused]).toMatchObject([[{ program: main, uses: [helper] }], []]);
    expect(results[0].source.files).toContainEqual({ name: 'tools.py', text: tools.trim() });
  });

  it('never falls back on an earlier version', async () => {
    const { results } = await handIn(['Asha/dice.py', 'Asha/dice v2.py', 'Asha/quiz.py']);
    expect([[results[0].source.main], results[0].passedOver]).toEqual([
      ['dice v2.py'],
      ['Asha/dice.py', 'Asha/quiz.py'],
    ]);
  });

  it.each([
    [['dice.py', 'dice not finished.py']],
    [['dice v3.py', 'dice final.py']],
    [['dice 28.10.25.py', 'dice 3.11.25.py']],
  ])('marks each of %j, and is unsure only if their verdicts differ', async (names) => {
    const verdictWith = async (second) => {
      const files = { [`Asha/${names[0]}`]: roller, [`Asha/${names[1]}`]: roller + second, 'Ben.py': roller };
      const marks = (_, source) => (source.files[0].text.includes('# right') ? passing : failing('Wrong.'));
      return (await handIn(files, { marks })).results[0];
    };
    expect((await verdictWith('# also wrong')).verdict).toBe('fail');
    const { verdict, summary } = await verdictWith('# right');
    expect([verdict, names.filter((name) => summary.includes(name))]).toEqual(['unsure', names]);
  });

  it('is unsure if a program was not downloaded, or is past the limit', async () => {
    const crowd = Array.from({ length: 100 }, (_, nth) => [`Cleo/week${nth}.py`, 'print(1)']);
    const { results } = await handIn({
      'Asha/dice.py': roller,
      'Asha/__dice v2.py_Error.txt': 'It failed.',
      '__Ben/dice.py_Error.txt': 'It failed.',
      'Cleo/zzz.py': roller,
      ...Object.fromEntries(crowd),
    });
    expect(results.map(({ pupil, verdict, summary }) => [pupil, verdict, summary])).toEqual([
      ['Asha', 'unsure', 'dice v2.py: could not be downloaded.'],
      ['Ben', 'unsure', 'dice.py: could not be downloaded.'],
      ['Cleo', 'unsure', "Only 100 of a pupil's files are read."],
    ]);
  });

  it('is unsure if the latest version cannot be read', async () => {
    const { results } = await handIn({ 'Asha/Version 1/dice.py': roller, 'Asha/Version 2/dice.zip': 'torn' });
    expect(results).toMatchObject([{ verdict: 'unsure', summary: 'dice.zip: is damaged.' }]);
  });

  it('prefers the program to a later write-up or screenshot', async () => {
    const files = {
      'Asha/dice.py': roller,
      'Asha/dice final.docx': word(roller),
      'Asha/dice v2.png': picture,
    };
    expect((await handIn(files)).marked).toEqual(['Asha: Asha/dice.py']);
  });

  it('does not fail the answer to another task', async () => {
    const { results } = await handIn({ 'work.zip': zip({ 'Asha Khan task2.py': characters }) });
    expect(results).toMatchObject([
      { pupil: 'Asha Khan', verdict: 'unsure', summary: expect.stringContaining('another task') },
    ]);
  });
});

describe('a class list', () => {
  it('is matched whatever the case, order or accents, and shows who is missing', async () => {
    const names = ['Khan, Asha', 'Zoë O’Neil', 'Ben Okoro', 'Cleo Diaz', 'Dev Patel'];
    const files = ['ASHA KHAN.py', 'oneilzoe_31_90_dice.py', 'bokoro.py', 'cleo.py', 'Finn Ray.py'];
    const { results, missing, notes } = await handIn(files, { names });
    expect(results.map(({ pupil }) => pupil)).toEqual([
      'Khan, Asha',
      'Ben Okoro',
      'Cleo Diaz',
      'Finn Ray',
      'Zoë O’Neil',
    ]);
    expect([missing, notes]).toEqual([
      ['Dev Patel'],
      [
        'bokoro (bokoro.py) was taken for Ben Okoro.',
        'cleo (cleo.py) was taken for Cleo Diaz.',
        'Finn Ray (Finn Ray.py) is not on the class list.',
      ],
    ]);
  });

  it('takes a name in its own order first, which on Canvas has the surname first', async () => {
    const names = ['Ali Hassan', 'Hassan Ali'];
    const { marked, notes } = await handIn(['hassanali_311_9001_dice.py', 'Ali, Hassan.py'], { names });
    expect(marked).toEqual(['Hassan Ali: Ali, Hassan.py', 'Ali Hassan: hassanali_311_9001_dice.py']);
    expect(notes).toHaveLength(2);
  });

  it('keeps a listed surname that is also a word for a draft', async () => {
    const names = ['Sam New', 'Sam Old'];
    const { marked, missing } = await handIn(['Sam New dice.py', 'Sam Old dice.py'], { names });
    expect([marked, missing]).toEqual([['Sam New: Sam New dice.py', 'Sam Old: Sam Old dice.py'], []]);
  });

  it('matches letters with strokes, and notes a match that leaves a name over', async () => {
    const names = ['Łukasz Berg', 'Asha Khan', 'Søren Li'];
    const { missing, notes } = await handIn(['Lukasz Berg.py', 'Asha Khan-Smith.py', 'Soren Li.py'], {
      names,
    });
    expect([missing, notes]).toEqual([[], ['Asha Khan-Smith (Asha Khan-Smith.py) was taken for Asha Khan.']]);
  });

  it.each([
    [['asha.py'], ['Asha Khan', 'Asha Patel'], ['Asha Khan', 'Asha Patel']],
    [['asha.py', 'Asha Khan.py'], ['Asha Khan', 'Asha Patel'], ['Asha Patel']],
    [['Asha Khan.py', 'Asha Patel.py'], ['Asha'], ['Asha']],
    [['Asha Khan.py'], ['Asha Khan', 'Asha Khan'], ['Asha Khan']],
    [['Lee James.py'], ['James Lee', 'Lee James'], ['James Lee']],
    [['pupil1.py'], ['Pupil 1', 'Pupil 10'], ['Pupil 10']],
  ])('never guesses whose %s is', async (files, names, missing) => {
    expect((await handIn(files, { names })).missing).toEqual(missing);
  });
});
