const escapeCharacter = '\x1b';

export const colourCodes = new RegExp(`${escapeCharacter}\\[[\\d;]*m`, 'g');

const ranges = [
  ' -~\u00a0-\u00ac\u00ae-\u017f', // Latin, less the soft hyphen
  '\u2010-\u2027\u2039\u203a', // dashes, quotes, bullets and the ellipsis
  '\u2190-\u2195\u21bb\u2212\u2248\u2264\u2265', // arrows and signs
  '\u2500-\u259f', // box drawing and blocks
  '\u25a0-\u25fc\u25ff', // geometric shapes, less two wide squares
  '\u2605\u2606\u2680-\u2685\u2713\u2717\u276f', // stars, dice, a tick, a cross and a pointer
  '\u2800-\u28ff', // braille
];

/** Text in which every UTF-16 unit is one character, one cell wide. */
export const oneCellEach = new RegExp(`^[${ranges.join('')}]*$`);
