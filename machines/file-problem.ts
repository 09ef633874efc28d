/** A file could not be read or written. The message is safe to show in a terminal, whatever the file held. */
export class FileProblem extends Error {
  constructor(
    readonly path: string,
    message: string,
  ) {
    super(message);
  }
}

/** An `onError` handler shows a file problem to the user. Any other error is a bug, so it is thrown again. */
export function asFileProblem(error: unknown): FileProblem {
  if (error instanceof FileProblem) return error;
  throw error;
}
