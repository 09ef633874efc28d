import type { HandedFile } from '../../../machines/classroom/hand-in.ts';
import { asksForInput, importsOf, moduleOf } from '../python/modules.ts';
import { contentsOf, isReport } from './contents.ts';
import { kindOf } from './kinds.ts';
import { isStage, tasksIn, wordsIn } from './labels.ts';
import {
  type IsListed,
  isFullName,
  isNumberedPupil,
  keyOf,
  type Naming,
  nameEntries,
  namesGroup,
} from './pupil-names.ts';
import { type Entry, type Folder, isFile, isFolder } from './tree.ts';

/**
 * `work` can start a pupil's hand-in, and `extra` can only join one. A `module` is imported by a neighbour.
 * A `wrapper` is a folder that names no pupil, such as "Task 1" or "Year 10".
 */
type Role = 'work' | 'extra' | 'module' | 'wrapper';

export interface Item extends Naming {
  readonly role: Role;
  readonly imports: readonly string[];
  /** What is in it, if it is a folder that may hold more than one pupil's work. */
  readonly items: readonly Item[];
}

const teachersWords =
  /\b(?:read ?me|notes?|marks|marking|scheme|grades?|results?|reports?|feedback|list|names|register|instructions?|brief|spec|specification|worksheets?|sheets?|rubric|requirements|licen[cs]e|makefile|todo|scores|screen ?shots?|img|image|logo|index|log|output|errors?|plan|slides|write ?up|document)\b/;

const isPerson = ({ pupil, id }: Naming, isListed: IsListed) =>
  id !== undefined || isListed(pupil) || isNumberedPupil(pupil) || isFullName(pupil);

const importsIn = async (file: HandedFile) => {
  const { text = '' } = kindOf(file.name) === 'python' ? await contentsOf(file) : {};
  return {
    imports: importsOf(text).filter((each) => each !== moduleOf(file.name)),
    asks: asksForInput(text),
  };
};

/** A folder of feedback may be kept among the work that it is about. */
async function holdsOnlyReports({ entries }: Folder): Promise<boolean> {
  for (const entry of entries) if (!isFile(entry) || !(await isReport(entry))) return false;
  return entries.length > 0;
}

/** Decides what part each entry of a folder plays, from its name and, where that is not enough, its text. */
export async function survey(folder: Folder, isListed: IsListed): Promise<Item[]> {
  const namings = nameEntries(folder.entries, isListed);
  const code = new Map<Entry, Awaited<ReturnType<typeof importsIn>>>();
  for (const file of folder.entries.filter(isFile)) code.set(file, await importsIn(file));
  const imported = new Set([...code.values()].flatMap(({ imports }) => imports));
  const usesFullNames = namings.filter(isProgram).some(({ pupil }) => isFullName(pupil));

  async function roleOfFile(naming: Naming, file: HandedFile): Promise<Role> {
    const kind = kindOf(file.name);
    if (naming.id) return 'work';
    if (await isReport(file)) return 'extra';
    if (kind === 'python')
      return imported.has(moduleOf(file.name)) && !code.get(file)?.asks ? 'module' : 'work';
    if (['notebook', 'zip', 'otherArchive', 'otherLanguage'].includes(kind) || isListed(naming.pupil))
      return 'work';
    if (kind === 'data' || kind === 'sheet') return 'extra';
    const isTeachers = teachersWords.test(keyOf(naming.pupil)) || namesGroup(naming.pupil);
    if (kind === 'page') return !isTeachers && isPerson(naming, isListed) ? 'work' : 'extra';
    if (naming.pupil && !isTeachers && (isPerson(naming, isListed) || !usesFullNames)) return 'work';
    return !isTeachers && !(await contentsOf(file)).problem ? 'work' : 'extra';
  }

  const items: Item[] = [];
  for (const naming of namings) {
    const { entry, pupil, id } = naming;
    const imports = code.get(entry)?.imports ?? [];
    if (isFile(entry)) items.push({ ...naming, role: await roleOfFile(naming, entry), imports, items: [] });
    else if (id || isStage(folder.name)) {
      // The platform has said whose this is.
      items.push({
        ...naming,
        ...(id ? {} : { pupil: entry.name, id: '' }),
        role: 'work',
        imports,
        items: [],
      });
    } else {
      const isWrapper =
        pupil === '' || (namesGroup(entry.name) && !isListed(pupil)) || (await holdsOnlyReports(entry));
      const role = imported.has(entry.name) ? 'module' : isWrapper ? 'wrapper' : 'work';
      items.push({ ...naming, role, imports, items: await survey(entry, isListed) });
    }
  }
  return items;
}

const workIn = (items: readonly Item[]): Item[] =>
  items.flatMap((item) =>
    item.role === 'wrapper' ? workIn(item.items) : item.role === 'work' ? [item] : [],
  );

/** The work in a folder that may be named for a pupil, looking through wrappers. */
export const namedIn = (items: readonly Item[]) => workIn(items).filter(({ pupil }) => pupil !== '');

/** Those that are named for someone other than the folder's own pupil, one for each name. */
export function othersIn({ pupil, items }: Pick<Item, 'pupil' | 'items'>): Item[] {
  const own = keyOf(pupil);
  const imported = new Set(workIn(items).flatMap(({ imports }) => imports));
  const isOwn = (name: string) =>
    own !== '' &&
    (`${own} `.startsWith(`${name} `) || name.replaceAll(' ', '').includes(own.replaceAll(' ', '')));
  const others = namedIn(items).filter(
    ({ pupil: name, entry }) => !isOwn(keyOf(name)) && !imported.has(moduleOf(entry.name)),
  );
  return [...new Map(others.map((item) => [`${keyOf(item.pupil)}/${item.id}`, item])).values()];
}

export const isProgram = ({ entry }: Naming) => isFolder(entry) || kindOf(entry.name) === 'python';

/** Whether a folder holds a class, and not one pupil's work. */
export function holdsClass(
  folder: Pick<Item, 'pupil' | 'items'>,
  isListed: IsListed,
): 'yes' | 'perhaps' | 'no' {
  const others = othersIn(folder);
  if (others.some(({ id, pupil }) => id !== undefined || isListed(pupil))) return 'yes';
  if (isListed(folder.pupil)) return 'no';
  const inner = others.map((other) => holdsClass(other, isListed));
  if (inner.includes('yes')) return 'yes';
  const unnamed = workIn(folder.items).filter(({ pupil }) => pupil === '').length;
  const people = others.filter((other) => isPerson(other, isListed)).length;
  const programs = others.filter(isProgram).length;
  const isOwnFolder = isFullName(folder.pupil) || isNumberedPupil(folder.pupil);
  // A pupil's folder may hold "Hello World.py" and many more, beside the answer that is named for its task.
  const hasAnswer = workIn(folder.items).some(({ pupil, name }) => pupil === '' && tasksIn(name).length > 0);
  const likely = hasAnswer ? 'perhaps' : 'yes';
  if (people > unnamed && people >= (isOwnFolder ? 2 : 1) && (programs > 0 || people > 1))
    return people > 1 ? likely : 'perhaps';
  if (programs >= 5 && unnamed <= 1) return likely;
  if (programs >= 2 && (isOwnFolder ? unnamed === 0 : programs > unnamed)) return 'perhaps';
  return programs === 1 && unnamed === 0 && inner.includes('perhaps') ? 'perhaps' : 'no';
}

/** Whether unnamed work could be two pupils' answers to one task, as `dice.py` and `dice (1).py` could. */
export function hasRivals(items: readonly Item[]): boolean {
  const isDraft = ({ name }: Item) =>
    wordsIn(name).some(({ role, text }) => role === 'version' && /^[a-z]/.test(text));
  const imported = new Set(items.flatMap(({ imports }) => imports));
  const programs = items.filter(
    (item) =>
      workIn([item]).length > 0 && isProgram(item) && !isDraft(item) && !imported.has(moduleOf(item.name)),
  );
  const tasks = programs.map(({ name }) => tasksIn(moduleOf(name))[0]);
  return programs.length > 1 && (tasks.includes(undefined) || new Set(tasks).size < tasks.length);
}
