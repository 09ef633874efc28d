import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : `By ${author?.name ?? author}.`;
  return `${name} ${version} (${license})\n\n${text}\n`;
}

/** The notice of every package that has code among these bundled files. */
export function licenceNotices(root, files) {
  const folders = files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = [...new Set(folders)].map((folder) => noticeOf(join(root, folder))).sort();
  return ['Dice Pavilion is bundled with these packages.\n', ...new Set(notices)].join(
    `\n${'-'.repeat(78)}\n`,
  );
}
