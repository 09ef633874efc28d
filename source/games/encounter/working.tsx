import { attributes } from '../../../machines/characters/rules.ts';
import { type Encounter, nextModifiers, swingOf } from '../../../machines/encounter/rules.ts';
import { at, bothSides, sum } from '../../../machines/lists.ts';
import { useSize } from '../../components/size.ts';
import { type Cell, headings, Table, toned } from '../../components/table.tsx';
import { sideTones } from '../../components/text.tsx';
import { widest } from '../../drawing/columns.ts';
import { isTall } from '../../screens/game/dice-panel.tsx';
import { adjustmentInWords, inBrief, type Step } from '../../text/sums.ts';
import { changeStep, differenceIn, differenceStep, modifierStep } from './steps.ts';

const asItIs = (text: string | number): Step => ({ sum: `${text}`, adjustments: [] });
const leastLabelWidth = 8;
/** Columns of at least this width keep still from round to round. */
const usualWidth = 13;

/** The last round, or the one in hand while its second throw is awaited. Each attribute is a column of steps. */
export function Working(encounter: Encounter) {
  const size = useSize();
  const { fighters, rounds, firstThrow } = encounter;
  const round = firstThrow === undefined ? rounds.last : undefined;
  const before = round?.before ?? fighters;
  const modifiers = round?.modifiers ?? nextModifiers(encounter);
  const hasChanged = round !== undefined && swingOf(...round.throws) !== 0;

  const worked = attributes.map((each) => [
    asItIs(differenceStep(before, each)),
    modifierStep(before, each, modifiers),
    ...bothSides.map((side) => (hasChanged ? changeStep(round, side, each) : asItIs(before[side][each]))),
  ]);
  // Real dice can drive the attributes so high that only the results fit.
  const results = attributes.map((each) =>
    [differenceIn(before, each), modifiers[each], ...fighters.map((fighter) => fighter[each])].map(asItIs),
  );
  const cellOf = (step: Step) => (isTall(size) ? step.sum : inBrief(step));
  const needed = sum(worked.map((steps) => widest(steps.map(cellOf)) + 1)) + leastLabelWidth;
  const columns = needed <= size.width ? worked : results;

  const labels: Cell[] = [
    'Difference',
    'Modifier',
    ...bothSides.map((side) => toned(sideTones[side], before[side].name)),
  ];
  const rows = labels.flatMap((label, row) => {
    const steps = columns.map((column) => at(column, row));
    // In a tall window the adjustments go under the sums. Sudden death's overrules the rounding before it.
    const under = steps.map(({ adjustments }) => adjustments.slice(-1).map(adjustmentInWords).join());
    const hasUnder = isTall(size) && (label === 'Modifier' || under.some(Boolean));
    return [[label, ...steps.map(cellOf)], ...(hasUnder ? [['', ...under]] : [])];
  });
  return (
    <Table
      rows={[headings('', 'Strength'.padEnd(usualWidth), 'Skill'.padEnd(usualWidth)), ...rows]}
      align="lll"
    />
  );
}
