import type { Size } from './fit.ts';
import type { Paint } from './paint.ts';

/** A canvas is a grid of cells that can be drawn on in any order. Every glyph must be one cell wide. */
export class Canvas {
  readonly #size: Size;
  readonly #glyphs: string[];
  readonly #paints: Paint[];

  constructor(size: Size) {
    this.#size = size;
    this.#glyphs = Array<string>(size.width * size.height).fill(' ');
    this.#paints = Array<Paint>(size.width * size.height).fill(String);
  }

  /** Any text that falls outside the grid is clipped. */
  write(x: number, y: number, text: string, paint: Paint = String): void {
    const { width, height } = this.#size;
    if (y < 0 || y >= height) return;
    let column = x;
    for (const glyph of text) {
      if (column >= 0 && column < width) {
        this.#glyphs[y * width + column] = glyph;
        this.#paints[y * width + column] = paint;
      }
      column++;
    }
  }

  /** Neighbouring cells of the same paint share their colour codes, which keeps a frame short. */
  lines(): string[] {
    const { width, height } = this.#size;
    return Array.from({ length: height }, (_, y) => {
      let line = '';
      let run = '';
      for (let cell = y * width, end = cell + width; cell < end; cell++) {
        const paint = this.#paints[cell] ?? String;
        run += this.#glyphs[cell];
        if (cell + 1 < end && this.#paints[cell + 1] === paint) continue;
        line += paint(run);
        run = '';
      }
      return line;
    });
  }
}
