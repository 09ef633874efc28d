import { expect, it } from 'vitest';
import { LastMoves } from '../../source/screens/save-preview.tsx';
import { readSave } from '../../source/storage/saves.ts';
import { draw } from '../components/draw.tsx';

const sample = (name: string) => readSave(`test/fixtures/v1/games/finished/${name}.json`);

it.each(['characters', 'cricket-virtual', 'encounter', 'match'])(
  'the last moves of %s are told in words',
  (name) => {
    const [heading, ...moves] = draw(<LastMoves saved={sample(name)} />, 56, 20);
    expect(heading).toBe('Last moves');
    expect(moves.join()).toMatch(/shows|throws|rolls/);
  },
);
