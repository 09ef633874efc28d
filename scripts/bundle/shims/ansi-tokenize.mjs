import { styledCharsToString as oneByOne } from 'real:@alcalzone/ansi-tokenize';

export * from 'real:@alcalzone/ansi-tokenize';

const sameStyles = (one, other) =>
  one.length === other.length && one.every((style, index) => style === other[index]);

/** The library works out a change of style at every cell of a frame. This hands it runs of like cells instead. */
export function styledCharsToString(cells) {
  const runs = [];
  let run;
  for (const { value, styles } of cells) {
    if (run && sameStyles(run.styles, styles)) {
      run.value += value;
    } else {
      run = { value, styles };
      runs.push(run);
    }
  }
  return oneByOne(runs);
}
