import chalk from 'chalk';
import type { Pair } from '../../machines/lists.ts';

export type Paint = (text: string) => string;

/** The app uses only those of the terminal's own colours that are readable on both light and dark backgrounds. */
export const paint = {
  plain: chalk,
  strong: chalk.bold,
  faint: chalk.dim,
  accent: chalk.green,
  marked: chalk.green.bold,
  alarm: chalk.red,
  first: chalk.cyan,
  second: chalk.magenta,
};

export const sidePaints: Pair<Paint> = [paint.first, paint.second];

export function setColour(isOn: boolean): void {
  chalk.level = isOn ? 1 : 0;
}

/** When colour is off, chalk cannot draw inverse text either. */
export const hasColour = () => chalk.level > 0;

/** The marked entry of a menu or a list has an arrow, so that it stands out without colour. */
export const entry = (text: string, isMarked: boolean) =>
  isMarked ? paint.marked(`❯ ${text}`) : `  ${text}`;
