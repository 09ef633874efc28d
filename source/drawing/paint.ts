import chalk from 'chalk';
import type { Pair } from '../../machines/lists.ts';

export type Paint = (text: string) => string;

/** Only those of the terminal's own colours that read on a light background as well as a dark one. */
export const paint = {
  strong: chalk.bold,
  faint: chalk.dim,
  accent: chalk.green,
  marked: chalk.green.bold,
  alarm: chalk.red,
  selected: chalk.inverse,
};

export const sidePaints: Pair<Paint> = [chalk.cyan, chalk.magenta];

export function setColour(isOn: boolean): void {
  chalk.level = isOn ? 1 : 0;
}

/** Without colour there is no inverse either. */
export const hasColour = () => chalk.level > 0;

/** An entry of a menu or list. The arrow shows the marked one without colour. */
export const entry = (text: string, isMarked: boolean) =>
  isMarked ? paint.marked(`❯ ${text}`) : `  ${text}`;
