import * as v from 'valibot';
import { whole } from '../../machines/schemas.ts';
import { FileError } from './file-error.ts';

// Saved games and settings share this code, so that both check their version and report damage in the same way.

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
