import { lineAt, type Place, type Source, type TextFile } from '../../../machines/classroom/source.ts';
import type { Code, Habit, InputUse } from '../runs/code.ts';
import { causeOf } from './causes.ts';
import { mismatchesIn } from './comparisons.ts';
import { explainCrash, python2 } from './errors.ts';
import { fixedSeed, localChanges, neverCalled } from './functions.ts';
import { literalsIn } from './literals.ts';
import { isPythonFile } from './modules.ts';
import { slipsIn } from './slips.ts';
import { outlineOf } from './statements.ts';
import { explainOutput, explainReply } from './symptoms.ts';

const isPython = ({ name }: TextFile) => isPythonFile(name);

export const codeOf = ({ files }: Pick<Source, 'files'>) =>
  files
    .filter(isPython)
    .map(({ text }) => text.replace(/^\s*#.*/gm, ''))
    .join('\n');

function literalsNear(source: Source, place: Place | undefined): string[] {
  const found = source.files.filter(isPython).flatMap(({ name, text }) =>
    text.split('\n').flatMap((code, index) => {
      const offset = name === place?.file ? index + 1 - place.line : 1000;
      const isCompared = /[=!]=|\bin\b|\bcase\b|startswith/.test(code);
      const distance = (offset < 0 ? -2 * offset : offset) + (isCompared ? 0 : 200);
      return [...code.matchAll(/(["'])(.*?)\1/g)].map(([, , literal = '']) => ({ literal, distance }));
    }),
  );
  const short = found.filter(({ literal }) => /^\w(?:[\w -]{0,12}\w)?$/.test(literal));
  return [
    ...new Set(short.sort((one, other) => one.distance - other.distance).map(({ literal }) => literal)),
  ];
}

function readInput(source: Source, places: readonly Place[]): InputUse {
  const [place] = places;
  const lines = places.map((each) => lineAt(source, each));
  const [asking = '', caller = ''] = lines;
  const nearby = (offset: number) => (place ? lineAt(source, { ...place, line: place.line + offset }) : '');
  const split = /\.split\(\s*(?:["'](.+?)["'])?\s*\)/.exec([0, 1, 2].map(nearby).join('\n'));
  return {
    wantsNumber: /\b(?:int|float)\s*[(,]\s*input/.test(asking),
    isIgnored: /^\s*input\s*\(.*\)\s*(?:#.*)?$/.test(asking) && !/[(,[]\s*$/.test(nearby(-1)),
    variables: lines.flatMap(
      (line) => /^\s*([^=(]+?)\s*(?:=|\.append\()/.exec(line)?.[1]?.toLowerCase() ?? [],
    ),
    separator: split ? (split[1] ?? ' ') : undefined,
    isGivenWords: /\(\s*f?["']/.test(caller),
  };
}

const habits: Readonly<Record<Habit, RegExp>> = {
  asks: /input|stdin|getpass|getw?ch/,
  // A line that only imports the module uses nothing.
  'uses chance':
    /(?<!^import )rand|^import rand(?!om\s*$)|secrets|uuid|time(?!\.sleep|\s*$|s)|\b(?:hash|id|set)\(/im,
  'can repeat': /\b(?:while|for|def|exec\w*)\b/,
  'writes files':
    /["'](?:[wax][bt]?\+?|r[bt]?\+)[bt]?["']|\bopen *\(.*, *\w|write_(?:text|bytes)|sqlite|logging|shelve|dbm|tempfile/,
  'reads arguments': /argv|argparse/i,
  'seeds its dice': /\b(?:seed|Random)\(\s*(?:["'\d]|(?!None)\w+\s*\))/,
  'pauses in a loop': /range\((?:0, *)?(?:\d{7}|10 *\*\*)|\bnow\(\)/,
};

export function readCode(source: Source): Code {
  const text = codeOf(source);
  // Such a program may well run under Python 3, but it would divide in another way.
  const asksForPython2 = /^#!.*python2/.test(lineAt(source, { file: source.main, line: 1 }));
  const outline = () => outlineOf(source.files.filter(isPython));
  const emptiness =
    source.files.length > 0 && text.trim() === ''
      ? 'The file has no code in it. Was it saved before it was handed in?'
      : undefined;
  return {
    text,
    ...literalsIn(source.files.find(({ name }) => name === source.main)?.text ?? ''),
    refusal: asksForPython2 ? `${python2}.` : emptiness,
    blockedMessage: 'It tried to reach outside Python, which is not allowed, and was stopped.',
    has: (habit) => habits[habit].test(text),
    literalsNear: (place) => literalsNear(source, place),
    neverCalled: (action) => neverCalled(outline(), action),
    localChanges: () => localChanges(outline()),
    fixedSeed: () => fixedSeed(outline()),
    mismatches: () => mismatchesIn(outline()),
    explainOutput: (output) => explainOutput(text, output),
    explainReply: (place) => place && explainReply(text, lineAt(source, place)),
    slips: () => slipsIn(source, outline()),
    causeOf: (crash, crashed, lines) => causeOf(crash, { source, outline: outline(), lines, crashed }),
    readInput: (places) => readInput(source, places),
    explain: (crash, replies) => explainCrash({ code: text, line: lineAt(source, crash) }, crash, replies),
  };
}
