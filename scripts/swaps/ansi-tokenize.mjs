import { styledCharsToString as oneByOne, reduceAnsiCodesIncremental } from '@alcalzone/ansi-tokenize';

export * from '@alcalzone/ansi-tokenize';

/** The library copies the list of styles for every cell. Here the cells of a run share one, which Ink only reads. */
export function styledCharsFromTokens(tokens) {
  const cells = [];
  let styles = [];
  for (const token of tokens) {
    if (token.type === 'ansi') styles = reduceAnsiCodesIncremental(styles, [token]);
    else if (token.type === 'char')
      cells.push({ type: 'char', value: token.value, fullWidth: token.fullWidth, styles });
  }
  return cells;
}

const sameStyles = (one, other) => one === other || (one.length === 0 && other.length === 0);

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
