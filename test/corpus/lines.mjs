const linesOf = (code) => {
  let [file, line] = [undefined, 0];
  return code.split('\n').map((text) => {
    const start = /^#\+ (.+)/.exec(text);
    [file, line] = start ? [start[1], 0] : [file, line + 1];
    return { file, line, text };
  });
};

/** The programs that differ from their correct answer in one line, each with that `file` and `line`. */
export function withOneLineChanged(programs) {
  return programs.flatMap((program) => {
    const answer = programs.find(({ name }) => name === program.style);
    if (answer.truth !== 'pass' || program.truth !== 'fail') return [];
    const [before, after] = [linesOf(answer.code), linesOf(program.code)];
    const changed = after.filter(({ text }, index) => text !== before[index]?.text);
    return before.length === after.length && changed.length === 1 ? { ...program, ...changed[0] } : [];
  });
}

/** A program's line is that of its first failed check that has one. A program that is not failed has none. */
export function scoreLines(programs, resultOf) {
  const pointed = programs.flatMap((program) => {
    const check = resultOf(program.name).checks.find(({ line }) => line !== null);
    return check ? { program, check } : [];
  });
  const wrong = pointed.filter(
    ({ program, check }) => check.line !== program.line || (program.file ?? check.file) !== check.file,
  );
  return {
    withLine: pointed.length / programs.length,
    right: 1 - wrong.length / pointed.length,
    story: [
      `${pointed.length} of ${programs.length} have a line, and ${wrong.length} of those are wrong`,
      ...wrong.map(
        ({ program, check }) => `${program.name}: ${check.name} has line ${check.line}, not ${program.line}`,
      ),
    ].join('\n'),
  };
}
