import { zipSync } from 'fflate';
import mammoth from 'mammoth';
import * as v from 'valibot';
import { sum } from '../../../machines/lists.ts';
import { FileError } from '../../storage/file-error.ts';
import { limits, mebibyte } from './limits.ts';
import { listZip } from './zip.ts';

interface Part {
  readonly type: string;
  readonly value?: unknown;
  readonly indent?: unknown;
  readonly children?: readonly Part[];
}

const partSchema: v.GenericSchema<Part> = v.object({
  type: v.string(),
  value: v.optional(v.unknown()),
  indent: v.optional(v.unknown()),
  children: v.optional(v.array(v.lazy(() => partSchema))),
});

function textOf({ type, value, children = [] }: Part): string {
  if (type === 'text') return String(value);
  if (type === 'tab') return '\t';
  return children.map(textOf).join('') + (type === 'paragraph' || type === 'break' ? '\n' : '');
}

const indentsOf = (part: Part): string[] =>
  part.type === 'paragraph' && textOf(part).trim()
    ? [JSON.stringify(part.indent)]
    : (part.children ?? []).flatMap(indentsOf);

/** mammoth sets no limit on what it unpacks, so it gets a new zip of parts whose sizes have been checked. */
async function withoutPictures(path: string, bytes: Uint8Array): Promise<Buffer> {
  const entries = await listZip({ path, open: async () => bytes }, limits.documentParts);
  const xml = entries.filter(({ parts }) => /\.(?:xml|rels)$/.test(parts.join('/')));
  if (sum(xml.map(({ size }) => size)) > limits.documentXmlBytes)
    throw new FileError(path, `unpacks to more than the limit of ${limits.documentXmlBytes / mebibyte} MiB`);
  const parts = new Map<string, Uint8Array>();
  for (const entry of xml) parts.set(entry.parts.join('/'), await entry.read(entry.size));
  return Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
}

/** `hasMargins` is true if some lines are indented by Word's margins, which are no part of the text. */
export async function readWord(path: string, bytes: Uint8Array) {
  let body: Part = { type: 'document' };
  try {
    // mammoth's plain text leaves out soft line breaks, so the text is taken from its tree of the document.
    const transformDocument = (document: object) => {
      body = v.parse(partSchema, document);
      return { ...document, children: [] };
    };
    await mammoth.convertToHtml({ buffer: await withoutPictures(path, bytes) }, { transformDocument });
  } catch (error) {
    if (error instanceof FileError && /limit/.test(error.message)) throw error;
    throw new FileError(path, 'is damaged, or locked with a password');
  }
  return { text: textOf(body), hasMargins: new Set(indentsOf(body)).size > 1 };
}
