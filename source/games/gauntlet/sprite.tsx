import { Picture } from '../../components/picture.tsx';
import { paintOf, type Tone } from '../../components/text.tsx';
import { inCharset } from '../../drawing/charset.ts';
import { type Figure, sprites } from './sprites.ts';

export type Scale = 1 | 2;

/** Each half block becomes two whole cells, which draws the sprite at twice the size. */
const doubled = (rows: readonly string[]) =>
  rows.flatMap((row) =>
    ['█▀', '█▄'].map((lit) => row.replace(/./g, (cell) => (lit.includes(cell) ? '██' : '  '))),
  );

export function Sprite({ figure, tone, scale = 1 }: { figure: Figure; tone: Tone; scale?: Scale }) {
  const rows = scale === 2 ? doubled(sprites[figure]) : sprites[figure];
  return <Picture lines={rows.map(inCharset).map(paintOf(tone))} />;
}
