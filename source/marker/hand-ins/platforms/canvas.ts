import { isFolder } from '../tree.ts';
import type { Platform } from './claim.ts';

/** The name is a pupil's, with the surname first, or a group's. Anonymous work has "anon" or nothing in its place. */
const named =
  /^(?:(?<person>(?!late_)\p{L}[^ ]*?)_)?(?:late_)?(?<id>\d{2,})_(?:(?<upload>\d{2,})_(?<file>.+)|(?<page>(?:text|link)\.html))$/iu;
const anonymous =
  /^(?:late_)?anon_(?:late_)?(?<id>[a-z\d]+)_(?:(?<upload>\d{2,})_(?<file>.+)|(?<page>(?:text|link)\.html))$/i;

export const canvas: Platform = (entry) => {
  const {
    person,
    id,
    upload,
    file,
    page = '',
  } = (anonymous.exec(entry.name) ?? named.exec(entry.name))?.groups ?? {};
  // A pupil may put a date in a file's name, as in "asha_2026_03_dice.py" or "asha_14_03_2026.py".
  if (!id || (upload && Number(upload) <= 31)) return undefined;
  // Canvas adds "-1" to the name of a file that is handed in again.
  const name = file?.replace(isFolder(entry) ? /-\d{1,2}$/ : /-\d{1,2}(?=\.\w+$)/, '') ?? page;
  const pupil = person ?? `Student ${id}`;
  return {
    entry,
    pupil,
    id,
    name,
    isSurnameFirst: true,
    upload: { series: name, order: Number(upload ?? 0) },
  };
};
