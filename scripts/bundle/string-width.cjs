// string-width builds Unicode tables as it loads, and is slow on every line with a border in it.
// This stands in for it throughout the bundle, and calls it only for text that needs it.
const { colourCodes, oneCellEach } = require('./one-cell.cjs');

module.exports = (text, options) => {
  if (typeof text === 'string' && text.length === 1 && oneCellEach.test(text)) return 1;
  const plain = typeof text === 'string' && options === undefined ? text.replace(colourCodes, '') : undefined;
  return plain !== undefined && oneCellEach.test(plain)
    ? plain.length
    : require('real-string-width').default(text, options);
};
