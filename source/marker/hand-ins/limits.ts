export const mebibyte = 2 ** 20;

/** docs/hand-ins.md states these. */
export const limits = {
  filesInPath: 50_000,
  foldersDeep: 16,
  filesOfPupil: 100,
  programsAtTask: 10,
  textBytes: mebibyte,
  /** A document or a notebook may hold pictures. */
  documentBytes: 32 * mebibyte,
  /** mammoth's time grows with the square of a document's size. */
  documentXmlBytes: mebibyte / 2,
  documentParts: 1000,
} as const;

/** What an archive may hold, with the archives inside it. `bytes` is the size of those inner archives. */
export interface Allowance {
  files: number;
  archives: number;
  bytes: number;
}

/** Each level allows far less than the one outside it, so one pupil's archive cannot use up the class's allowance. */
export const allowances: readonly Readonly<Allowance>[] = [
  { files: 50_000, archives: 1000, bytes: 512 * mebibyte },
  { files: 10_000, archives: 300, bytes: 128 * mebibyte },
  { files: 5000, archives: 20, bytes: 32 * mebibyte },
  { files: 1000, archives: 0, bytes: 0 },
];
