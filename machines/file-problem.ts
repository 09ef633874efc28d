/** A file that could not be read or written. The message is safe to show, whatever the file held. */
export class FileProblem extends Error {
  constructor(
    readonly path: string,
    message: string,
  ) {
    super(message);
  }
}

/** For `onError`. A bad file is news to show. Any other error is a bug, so it is thrown on. */
export function asFileProblem(error: unknown): FileProblem {
  if (error instanceof FileProblem) return error;
  throw error;
}
