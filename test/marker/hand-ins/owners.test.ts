import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findHandIns } from '../../../source/marker/hand-ins/find.ts';
import { builtIn } from '../../support/course.ts';
import { scratch } from '../../support/scratch.ts';
import { isSoak } from '../../support/soak.ts';
import { roller } from './samples.ts';

// These names are also labels, parts of each other, or each other in another order.
const names =
  `Ali Hassan|Hassan Ali|Tom|Tom New|Tom Old|Tom Battle|Tom Dice|Asha Khan|Asha Khan-Smith|Asha|Candice Main|Zoë O'Neil|
Zoe ONeil|Mary Jane Li|Mary Jane|Priya Date|Tom Boys|Ludwig van Berg|Ян Ли|Final Moyo|Lee|Lee Lee`.split(
    /\|\n?/,
  );
const labels = [
  '',
  ' v2',
  ' final',
  ' old',
  ' (1)',
  ' 2',
  ' - task 1',
  '_dice',
  ' monday',
  ' - Spring Challenge',
];
const programs = ['dice', 'main', 'task 1', 'Hello World', 'Times Tables', 'Tom New', 'old/dice'];

const surnameFirst = (name) =>
  [name.split(' ').at(-1), ...name.split(' ').slice(0, -1)].join('').toLowerCase();
/** Each gives the path of one of a pupil's files. */
const layouts = {
  flat: (name, nth) => `${name}${labels[nth % labels.length]}.py`,
  folders: (name, nth) => `${name}/${programs[nth % programs.length]}.py`,
  moodle: (name, nth, id) => `${name}_${id}_assignsubmission_file_/${programs[nth % programs.length]}.py`,
  canvas: (name, nth, id) => `${surnameFirst(name)}_${id}_${9000 + nth}_dice.py`,
  teams: (name, nth) => `Submitted files/${name}/Dice/Version ${nth + 1}/dice.py`,
  blackboard: (name, nth) => `Dice_${name}_attempt_2026-03-04-09-15-${10 + nth}_dice.py`,
  workshops: (name, nth) =>
    `${name}/dice-workshop/${builtIn.exercises[nth].name}/${builtIn.exercises[nth].fileName}`,
};

const pupil = fc.record({
  name: fc.constantFrom(...names),
  files: fc.uniqueArray(fc.nat(9), { minLength: 1, maxLength: 3 }),
});
const pupils = fc.uniqueArray(pupil, { minLength: 2, maxLength: 7, selector: ({ name }) => name });

it.each(Object.keys(layouts))(
  'in %s, each file ends with its own pupil, or a note names it',
  async (layout) => {
    const property = fc.asyncProperty(pupils, fc.boolean(), async (all, hasList) => {
      const owners = new Map(
        all.flatMap(({ name, files }, index) =>
          files.map((nth) => [`class/${layouts[layout](name, nth, 300 + index)}`, name]),
        ),
      );
      const folder = scratch(Object.fromEntries([...owners.keys()].map((path) => [path, roller])));
      const list = hasList ? { names: all.map(({ name }) => name), notes: [] } : undefined;
      const { handIns, notes, strays } = await findHandIns([folder.path('class')], { course: builtIn, list });
      const ownerOf = ({ file }) => owners.get(file.path.slice(folder.root.length + 1));
      const isNoted = (handIn) => notes.some((note) => note.includes(handIn.path));
      expect([handIns.flatMap(({ files }) => files).length, strays]).toEqual([owners.size, []]);
      for (const handIn of handIns.filter((each) => !isNoted(each))) {
        const [owner, ...others] = new Set(handIn.files.map(ownerOf));
        const elsewhere = handIns.filter(
          (other) => other !== handIn && !isNoted(other) && other.files.map(ownerOf).includes(owner),
        );
        expect([others, elsewhere.map(({ path }) => path)], handIn.path).toEqual([[], []]);
        if (hasList) expect(handIn.pupil).toBe(owner);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: isSoak ? 400 : 30 });
  },
);
