const escapeCharacter = '\x1b';

export const colourCodes = new RegExp(`${escapeCharacter}\\[[\\d;]*m`, 'g');

/** Text in which every UTF-16 unit is one character, one cell wide: Latin letters, and what we draw with. */
export const oneCellEach = /^[ -~\u00b0-\u017f\u2026\u203a\u2190-\u2193\u2500-\u259f\u25b8\u25cf\u276f]*$/;
