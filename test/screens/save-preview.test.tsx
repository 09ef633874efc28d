import { expect, it } from 'vitest';
import { WithPreview } from '../../source/screens/save-preview.tsx';
import { readSave } from '../../source/storage/saves.ts';
import { draw } from '../components/draw.tsx';

const sample = (name: string) => readSave(`test/fixtures/v1/games/finished/${name}.json`);

it.each(['characters', 'cricket-virtual', 'encounter', 'match'])(
  'the last moves of %s stand beside the list, only in a wide window',
  (name) => {
    const preview = <WithPreview saved={sample(name)} />;
    const [heading, ...moves] = draw(preview, 148, 20);
    expect(heading).toMatch(/^ {88}Last moves$/);
    expect(moves.join()).toMatch(/shows|throws|rolls/);
    expect(draw(preview, 100, 20)).toEqual(['']);
  },
);
