import { parser } from '@lezer/python';

/** Nothing happens at these statements' own lines, so a trace may never report them. */
const silent = ['ScopeStatement', 'PassStatement'];

/** The strings and the numbers that are written in a program, and the lines at which its simple statements start. */
export function literalsIn(text: string) {
  const found = { strings: [] as string[], numbers: [] as number[], statementLines: [] as number[] };
  parser.parse(text).iterate({
    enter({ name, from, to, node }) {
      if (name === 'String') found.strings.push(text.slice(from, to));
      if (name === 'FormatString') {
        const holes = node.getChildren('FormatReplacement').flatMap((hole) => [hole.from, hole.to]);
        const edges = [from + 1, ...holes, to];
        found.strings.push(
          edges.flatMap((edge, nth) => (nth % 2 ? [] : text.slice(edge, edges[nth + 1]))).join(' '),
        );
      }
      if (name === 'Number') found.numbers.push(Number(text.slice(from, to)));
      const isDocstring = name === 'ExpressionStatement' && node.firstChild?.name === 'String';
      if (name.endsWith('Statement') && !node.getChild('Body') && !silent.includes(name) && !isDocstring)
        found.statementLines.push(text.slice(0, from).split('\n').length);
    },
  });
  return found;
}
