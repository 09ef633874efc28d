import { basename, dirname, join } from 'node:path';
import { type Exercise, printedBrief, rulesOf } from '../../../machines/classroom/course.ts';
import type { Source } from '../../../machines/classroom/source.ts';
import { builtInCourse } from '../../built-in-course.ts';
import { importsModule, judges, moduleOf } from '../../marker/index.ts';
import { FileError } from '../../storage/file-error.ts';
import { type ExerciseKeys, exerciseFormat } from './format.ts';
import { splitTitle, workedExampleIn } from './markdown.ts';
import { findIn, missing, readProse, readText } from './text-file.ts';
import { readYaml, type YamlFile } from './yaml-file.ts';

/** An exercise's keys and files. Whatever it lacks comes from the folder that its `like` names. */
interface Folder extends YamlFile<ExerciseKeys> {
  find(name: string): string | undefined;
  need(name: string): string;
}

function openAlone(folder: string): Folder {
  const find = (name: string) => findIn(folder, name);
  function need(name: string): string {
    const path = find(name);
    if (!path) throw missing(join(folder, name));
    return path;
  }
  const yaml = readYaml(need('exercise.yaml'), exerciseFormat);
  if (yaml.values.edits && find('answer.py'))
    throw yaml.faultAt(['edits'], '"edits" and answer.py both give the answer. Keep only one');
  return { ...yaml, find, need };
}

function open(folder: string): Folder {
  const own = openAlone(folder);
  const { like } = own.values;
  if (like === undefined) return own;
  const beside = findIn(dirname(folder), like);
  const other = (beside !== folder && beside) || findIn(builtInCourse, like);
  if (!other) throw own.faultAt(['like'], `there is no folder "${like}" in the course`);
  const shared = openAlone(other);
  if (shared.values.like)
    throw own.faultAt(['like'], `"${like}" is itself like "${shared.values.like}". Name that`);
  const find = (name: string) => own.find(name) ?? shared.find(name);
  const edits = own.find('answer.py') ? undefined : shared.values.edits;
  return {
    values: {
      ...shared.values,
      edits,
      ...own.values,
      ideas: { ...shared.values.ideas, ...own.values.ideas },
    },
    faultAt: (keys, cause) => (`${keys[0]}` in own.values ? own : shared).faultAt(keys, cause),
    find,
    need: (name) => find(name) ?? own.need(name),
  };
}

function readBrief({ find, need }: Folder) {
  const path = need('brief.md');
  const { title, brief } = splitTitle(readProse(path));
  if (!title) throw new FileError(path, 'has no title. Start with a line such as "# Throw two dice"', 1);
  const footer = find('footer.md');
  return { title, brief: footer ? `${brief}\n${readProse(footer)}` : brief };
}

function readAnswer({ values: { edits }, need, faultAt }: Folder, starter: string): string {
  if (!edits) return readText(need('answer.py'));
  return edits.reduce((text, { find, replace }, nth) => {
    const parts = text.split(find);
    if (parts.length === 2) return parts.join(replace);
    throw faultAt(
      ['edits', nth],
      `the text to find must be in the starter once, not ${parts.length - 1} times`,
    );
  }, starter);
}

function readData({ values: { data = [] }, need, faultAt }: Folder, fileName: string) {
  const taken = ['answer.py', 'exercise.yaml', printedBrief, fileName.toLowerCase()];
  return data.map((name, nth) => {
    if (taken.includes(name.toLowerCase()))
      throw faultAt(['data', nth], `${name} cannot be data, which is copied into each pupil's folder`);
    return { name, text: readText(need(name)) };
  });
}

function byJudge({ values, faultAt }: Folder, judge: string) {
  const scheme = judges.get(judge);
  if (!scheme)
    throw faultAt(['judge'], `there is no judge "${judge}". Choose from: ${[...judges.keys()].join(', ')}`);
  const unused = ['tests', 'words', 'uses'].find((key) => key in values);
  if (unused) throw faultAt([unused], `an exercise that has a "judge" cannot have "${unused}"`);
  return { judge, rules: scheme.rules };
}

function byExample({ values: { tests = [], words = [], uses = [] }, faultAt }: Folder, answer: Source) {
  if (tests.length === 0) throw faultAt(['tests'], '"tests" must have at least one rule');
  const seen = new Set(['runs', 'uses']);
  for (const [nth, { rule }] of tests.entries()) {
    if (seen.has(rule.toLowerCase())) throw faultAt(['tests', nth], `there is already a rule "${rule}"`);
    seen.add(rule.toLowerCase());
  }
  const example = {
    answer,
    words,
    uses,
    tests: tests.map(({ rule, type }) => ({ rule, replies: type?.length ? type : [[]] })),
  };
  return { example, rules: rulesOf(example) };
}

/** Throws a `FileError` for the first fault in the folder. */
export function readExercise(path: string, unit: string): Exercise {
  const name = basename(path);
  const folder = open(path);
  const {
    file: fileName = `${name}.py`,
    about = '',
    minutes,
    judge,
    hints = [],
    tests = [],
    ideas,
  } = folder.values;
  const starter = readText(folder.need('starter.py'));
  const answer = readAnswer(folder, starter);
  if (importsModule(answer, moduleOf(fileName)))
    throw folder.faultAt(
      ['file'],
      `a file named ${fileName} would import itself. Give another name in "file"`,
    );
  const data = readData(folder, fileName);
  const { title, brief } = readBrief(folder);
  const source = { main: fileName, files: [{ name: fileName, text: answer }, ...data] };
  const marking = judge === undefined ? byExample(folder, source) : byJudge(folder, judge);
  const stray = Object.keys(ideas ?? {}).find((rule) => !Object.hasOwn(marking.rules, rule));
  if (stray) throw folder.faultAt(['ideas', stray], `there is no rule "${stray}"`);
  return {
    name,
    title,
    brief,
    about,
    unit,
    minutes,
    fileName,
    starter,
    answer,
    data,
    workedExample: workedExampleIn(brief),
    hints,
    ideas: {
      ...ideas,
      ...Object.fromEntries(tests.flatMap(({ rule, hint }) => (hint ? [[rule, hint]] : []))),
    },
    ...marking,
  };
}
