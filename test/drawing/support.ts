import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import { afterEach, beforeEach } from 'vitest';
import { charset } from '../../source/drawing/charset.ts';
import { setColour } from '../../source/drawing/paint.ts';

/** Each test starts without colour, which is the hardest way to read a picture. */
export function drawPlainly() {
  const { level } = chalk;
  beforeEach(() => setColour(false));
  afterEach(() => {
    chalk.level = level;
    charset.ascii = false;
  });
}

export const trimmed = (lines) => lines.map((line) => stripVTControlCharacters(line).trimEnd());

/** For a snapshot that shows the picture as it is. */
export const picture = (lines) => `\n${trimmed(lines).join('\n')}\n`;

export const isAscii = (lines) => /^[ -~]*$/.test(trimmed(lines).join(''));
