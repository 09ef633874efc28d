import { colourCodes, oneCellEach } from './one-cell.mjs';

// This replaces Intl.Segmenter in the build and the tests. The real one is slow to set up, Ink runs every line of
// every frame through it, and it crashes a Node that lacks full ICU data.

function graphemesOf(input) {
  if (oneCellEach.test(input.replace(colourCodes, '')))
    return input.split('').map((segment, index) => ({ segment, index, input }));
  const { graphemeSegments } = require('unicode-segmenter/grapheme');
  return Array.from(graphemeSegments(input), ({ segment, index }) => ({ segment, index, input }));
}

class Segmenter {
  constructor(_locales, { granularity = 'grapheme' } = {}) {
    if (granularity !== 'grapheme') throw new RangeError(`The bundle cannot segment by ${granularity}.`);
  }

  segment(input) {
    const segments = graphemesOf(input);
    const isOneUnitEach = segments.length === input.length;
    const search = (at) => segments.find(({ segment, index }) => index <= at && at < index + segment.length);
    return {
      containing: (at) => (isOneUnitEach ? segments[at] : search(at)),
      [Symbol.iterator]: () => segments.values(),
    };
  }
}

export { Segmenter as 'Intl.Segmenter' };
