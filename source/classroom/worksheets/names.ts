import { mostSheets } from '../../../machines/classroom/questions/sheet.ts';
import { readClassList } from '../../marker/index.ts';
import { FileError } from '../../storage/file-error.ts';
import { counted } from '../../text/phrases.ts';

export function readNamesForSheets(path: string) {
  const list = readClassList(path);
  if (list.names.length <= mostSheets) return list;
  throw new FileError(path, `has ${counted(list.names.length, 'name')}, and the limit is ${mostSheets}`);
}
