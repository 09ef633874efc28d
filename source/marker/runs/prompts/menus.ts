export interface MenuOption {
  /** What to type. */
  readonly label: string;
  readonly text: string;
}

/** "1) Roll", "[a] Roll", "2 - Roll", "R to roll", "'quit' to stop" or "(R)oll". */
const labelFirst =
  /(?<![\w'’/-])(?:[([<]?(\d{1,2}|[a-z])(?:[)\]>]|\.(?!\d)| *(?:[:=]|[-–—]+>?(?! ?sided)))|(\d{1,2}|[a-z]) +(?:to|for) (?!\d+\W*$)|['"]([\w ]{1,12})['"])/gi;
/** "Roll (1)" or "Roll ..... 1", at the end of a line. */
const labelLast = /^(.*[a-z].*?)(?:[([]|[=:.-] *|(?:press|type|enter) +)(\d{1,2}|[a-z])[)\]]? *$/i;
/** "1  Roll", at the start of a line. */
const labelBare = /^\W*(\d|[a-z])[ \t|]+(?!sided)(\w.*)$/i;

function optionsInLine(line: string): MenuOption[] {
  const marks = [...line.matchAll(labelFirst)];
  return marks.flatMap((mark, index) => {
    const label = mark[1] ?? mark[2] ?? mark[3] ?? '';
    const rest = line.slice(mark.index + mark[0].length, marks[index + 1]?.index);
    const isInitial = /^[([][a-z][)\]]$/i.test(mark[0]) && /^[a-z]/.test(rest);
    const text = isInitial || (mark[3] && !/[a-z]{3}/i.test(rest)) ? label + rest : rest;
    return /\w/.test(text) ? [{ label, text: text.trim().toLowerCase() }] : [];
  });
}

/** The options that a text offers, or none if it offers fewer than two. */
export function optionsIn(text: string): MenuOption[] {
  const lines = text.split('\n').slice(-20);
  const byLine = (pattern: RegExp, labelGroup: number) =>
    lines.flatMap((line) => {
      const match = pattern.exec(line);
      return match
        ? [{ label: match[labelGroup] ?? '', text: match[3 - labelGroup]?.toLowerCase() ?? '' }]
        : [];
    });
  const layouts = [lines.flatMap(optionsInLine), byLine(labelLast, 2), byLine(labelBare, 1)];
  // Results such as "Player 1: 14" can look like options, so of two with one label the later is kept.
  const distinct = layouts.map((options) => [...new Map(options.map((each) => [each.label, each])).values()]);
  return distinct.find(({ length }) => length >= 2) ?? [];
}
