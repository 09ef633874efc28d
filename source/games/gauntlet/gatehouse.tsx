import { gatesPassed, type Run } from '../../../machines/gauntlet/rules.ts';
import { Picture } from '../../components/picture.tsx';
import { paintOf } from '../../components/text.tsx';
import { inCharset } from '../../drawing/charset.ts';
import { centre } from '../../drawing/columns.ts';
import { paint } from '../../drawing/paint.ts';

interface GatehouseProps {
  readonly run: Run;
  readonly gate: number;
  readonly width: number;
  readonly isTall: boolean;
}

const towerWidth = 9;

/** A gatehouse draws one gate of the road. Passed gates are open, and the hero stands before the next one. */
export function Gatehouse({ run, gate, width, isTall }: GatehouseProps) {
  const isPassed = gate < gatesPassed(run);
  const isNext = gate === gatesPassed(run);
  const stone = paintOf(isPassed ? 'accent' : isNext ? 'strong' : 'faint');
  const walked = (cells: number) => paintOf('first')('━'.repeat(cells));
  const ahead = (cells: number) => paint.faint('╌'.repeat(cells));

  const before = (width - towerWidth + 1) >> 1;
  const after = width - towerWidth - before;
  const approach = isNext
    ? walked(before - 2) + paintOf('first')(paint.strong('@ '))
    : (isPassed ? walked : ahead)(before);
  const doorway = isPassed ? walked(5) : stone(`░ ${gate + 1} ░`);
  const top = isTall
    ? ['█▄█▄█▄█▄█', '███▀▀▀███', isPassed ? '██     ██' : '██░░░░░██']
    : ['▄ ▄ ▄ ▄ ▄', '██▀▀▀▀▀██'];
  const lines = [
    ...top.map((row) => centre(' '.repeat(before - after) + stone(row), width)),
    approach + stone('██') + doorway + stone('██') + (isPassed ? walked : ahead)(after),
  ];
  return <Picture lines={lines.map(inCharset)} />;
}
