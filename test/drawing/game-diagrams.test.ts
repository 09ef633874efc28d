import { describe, expect, it } from 'vitest';
import { allGames } from '../../machines/games.ts';
import { everyState, outlineOf } from '../../machines/outline.ts';
import { widest } from '../../source/drawing/columns.ts';
import { drawDiagram } from '../../source/drawing/statechart.ts';
import { drawPlainly } from './support.ts';

drawPlainly();

const charts = import.meta.glob('../../machines/*/machine.ts', { eager: true });

describe.each(allGames.map(({ kind }) => kind))('the diagram of %s', (kind) => {
  const machine = charts[`../../machines/${kind}/machine.ts`][`${kind}Machine`];
  const innermost = everyState(outlineOf(machine)).filter(({ children }) => children.length === 0);

  it.each([
    { width: 47, height: 17 },
    { width: 150, height: 48 },
  ])('fits $width by $height in every state, with that state in heavy lines', (size) => {
    for (const { node } of innermost) {
      const value = node.path.reduceRight((inner, key) => ({ [key]: inner }));
      const lines = drawDiagram({ state: machine.resolveState({ value, context: {} }) }, size);
      expect([widest(lines), lines.length]).toEqual([size.width, size.height]);
      // A state that is folded away lights the one that holds it.
      const lit = new RegExp(`[┃┣┫][• ]+(${node.key}|${node.parent.key}…) +[┃┣┫]`);
      expect(lines.join('\n')).toMatch(lit);
    }
  });
});

it('an 80×24 window shows every label of a Gauntlet fight, whole', () => {
  const machine = charts['../../machines/gauntlet/machine.ts'].gauntletMachine;
  const state = machine.resolveState({ value: { fighting: 'landed' }, context: {} });
  const picture = drawDiagram({ state }, { width: 76, height: 20 }).join('\n');
  for (const label of ['THROW_AGAIN', 'STAND', '[noChoice]', '[mayEscape]', '[wouldKill]'])
    expect(picture).toContain(label);
  expect(picture).not.toContain('…');
});
