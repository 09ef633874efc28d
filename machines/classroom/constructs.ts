/** The parts of Python that an exercise can teach or demand, by the names that a teacher would use. */
export const constructs = [
  ...['print', 'variable', 'changing a variable', 'input', 'int', 'float', 'str', 'f-string', 'joining text'],
  ...['arithmetic', '//', '%', 'abs', 'min', 'max', 'sum', 'round', 'import', 'randint', 'choice'],
  ...['if', 'elif', 'else', 'comparison', 'and', 'or', 'not', 'in', 'True and False'],
  ...['while', 'for', 'range', 'break', 'continue', 'comprehension'],
  ...['list', 'index', 'slice', 'len', 'sorted', 'list methods', 'string methods'],
  ...['dict', 'set', 'tuple', 'tuple unpacking', 'def', 'parameters', 'return', 'global', 'class'],
  ...['try', 'open', 'with', 'file methods'],
] as const;

export type Construct = (typeof constructs)[number];
