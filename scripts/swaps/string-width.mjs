import { colourCodes, oneCellEach } from './one-cell.mjs';

/** string-width builds Unicode tables and is slow on any line with a border, so it gets only text that needs it. */
export default function stringWidth(text, options) {
  if (typeof text === 'string' && options === undefined) {
    const plain = text.length > 1 ? text.replace(colourCodes, '') : text;
    if (oneCellEach.test(plain)) return plain.length;
  }
  return require('string-width').default(text, options);
}
