import * as v from 'valibot';
import { whole } from '../../machines/schemas.ts';
import { FileError } from './file-error.ts';
import { readBytes } from './read.ts';

// Every JSON file that we store shares this code, so that all check their version and report damage in the same way.

export const jsonText = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

export const damaged = (path: string, cause: string) => new FileError(path, `is damaged: ${cause}`);

const versioned = v.object({ version: whole(1) });

export function parseVersioned(path: string, text: string, latest: number): unknown {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw damaged(path, 'it is not JSON');
  }
  if (v.is(versioned, json) && json.version > latest) {
    throw new FileError(path, `is from a newer version of Dice Pavilion (format ${json.version})`);
  }
  return json;
}

export function checked<Output>(
  path: string,
  schema: v.GenericSchema<unknown, Output>,
  json: unknown,
): Output {
  const result = v.safeParse(schema, json);
  if (result.success) return result.output;
  throw damaged(path, `"${v.getDotPath(result.issues[0]) ?? 'version'}" is missing or wrong`);
}

/** Reads a file whose format has had only one version. It returns `undefined` if there is no such file. */
export function readJson<Fields extends v.ObjectEntries>(path: string, version: number, fields: Fields) {
  const text = readBytes(path)?.toString();
  if (text === undefined) return undefined;
  const json = parseVersioned(path, text, version);
  checked(path, v.object({ version: v.literal(version) }), json);
  return checked(path, v.object(fields), json);
}
