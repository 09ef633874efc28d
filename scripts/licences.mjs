import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folderOf = (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0];

/** For a package with no licence file: the copyright lines in its code and its README. */
function noticeIn(files, license) {
  const lines = files.flatMap((file) => readFileSync(file, 'utf8').match(/Copyright .*/) ?? []);
  return `${[...new Set(lines)].join('\n')}\nUnder the ${license} licence, whose terms stand in full elsewhere in this file.`;
}

function noticeOf(folder, files) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const named = (start) =>
    readdirSync(folder).flatMap((each) => (start.test(each) ? join(folder, each) : []));
  const [file] = named(/^licen[cs]e/i);
  const text = file ? readFileSync(file, 'utf8').trim() : noticeIn([...files, ...named(/^readme/i)], license);
  return `${name} ${version} (${license})\n\n${text}\n`;
}

/** The notice of every package that has code among these bundled files. */
export function licenceNotices(root, files) {
  const folders = [...new Set(files.flatMap((file) => folderOf(file) ?? []))];
  const filesIn = (folder) =>
    files.filter((file) => folderOf(file) === folder).map((file) => join(root, file));
  const notices = folders.map((folder) => noticeOf(join(root, folder), filesIn(folder))).sort();
  // python.zip holds Python's standard library and Pyodide's own modules.
  const python = ['Pyodide', 'Python'].map((name) =>
    readFileSync(join(import.meta.dirname, `notices/${name}.txt`), 'utf8').replace(/^-{78}\n\n/m, ''),
  );
  return ['Dice Pavilion is bundled with these packages.\n', ...new Set(notices), ...python].join(
    `\n${'-'.repeat(78)}\n`,
  );
}
