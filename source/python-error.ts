/** Python could not be started, so nothing can be marked. The message names the cause. */
export class PythonError extends Error {
  constructor(cause: string) {
    super(`Python could not be started. ${cause}`);
  }
}
