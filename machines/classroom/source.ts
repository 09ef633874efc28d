export interface TextFile {
  readonly name: string;
  readonly text: string;
}

export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface Source {
  /** The name of the file to run. */
  readonly main: string;
  readonly files: readonly TextFile[];
}

export const lineAt = ({ files }: Pick<Source, 'files'>, { file, line }: Place) =>
  files.find(({ name }) => name === file)?.text.split('\n')[line - 1] ?? '';

/** An editor may change the line ends, or the blank lines at the end, of a file that nobody has typed in. */
export const isSameText = (one: string, other: string) =>
  one.replace(/\r\n?/g, '\n').trimEnd() === other.replace(/\r\n?/g, '\n').trimEnd();
