import { colourCodes, oneCellEach } from './one-cell.mjs';

// Ink's dependencies each build an Intl.Segmenter as they load, and run every line of every frame through one.
// This stands in for it throughout the bundle, and builds the real one only for text that needs it.

class Segmenter {
  #real;

  segment(input) {
    if (oneCellEach.test(input.replace(colourCodes, ''))) {
      const segments = input.split('').map((segment, index) => ({ segment, index, input }));
      return { containing: (index) => segments[index], [Symbol.iterator]: () => segments.values() };
    }
    this.#real ??= new (Reflect.get(Intl, 'Segmenter'))();
    return this.#real.segment(input);
  }
}

export { Segmenter as 'Intl.Segmenter' };
