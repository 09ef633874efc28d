import { colourCodes, oneCellEach } from './one-cell.mjs';

// string-width builds Unicode tables as it loads, and is slow on every line with a border in it.
// This shim replaces it throughout the bundle, and loads it only for text that needs it.

export default function stringWidth(text) {
  const plain = text.length > 1 ? text.replace(colourCodes, '') : text;
  return oneCellEach.test(plain) ? plain.length : require('real:string-width').default(text);
}
