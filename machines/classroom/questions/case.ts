/** A situation that a right answer must handle. One list of them feeds a task's worksheets, practice and marking. */
export interface Case<Example> {
  readonly name: string;
  readonly kind: 'normal' | 'boundary';
  /** Whether an example belongs to this case. */
  readonly fits: (example: Example) => boolean;
  readonly example: Example;
}

const caseOfKind =
  (kind: Case<unknown>['kind']) =>
  <Example>(name: string, example: NoInfer<Example>, fits: (example: Example) => boolean): Case<Example> => ({
    name,
    kind,
    fits,
    example,
  });
export const normal = caseOfKind('normal');
export const boundary = caseOfKind('boundary');

/** The names of the cases that an example belongs to. */
export const casesMet = <Example>(cases: readonly Pick<Case<Example>, 'name' | 'fits'>[], example: Example) =>
  cases.filter(({ fits }) => fits(example)).map(({ name }) => name);
