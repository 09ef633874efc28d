import { mostSheets } from '../../../machines/classroom/questions/sheet.ts';
import { readClassList } from '../../marker/hand-ins/class-list.ts';
import { FileError } from '../../storage/file-error.ts';
import { counted } from '../../text/phrases.ts';

export function readNamesForSheets(path: string): string[] {
  const names = readClassList(path);
  if (names.length <= mostSheets) return names;
  throw new FileError(path, `has ${counted(names.length, 'name')}, and the limit is ${mostSheets}`);
}
