export let missed = 0;
/** Prints a figure beside its baseline, and notes if their ratio passes the limit. */
export function row(what, [ours, baseline], unit, limit) {
  const ratio = ours / baseline;
  const figure = (value) =>
    `${value.toFixed(value < 100 && !Number.isInteger(value) ? 1 : 0)} ${unit}`.padStart(10);
  check(
    `${what.padEnd(46)}${figure(ours)}${figure(baseline)}${ratio.toFixed(2).padStart(8)}${`${limit ?? '-'}`.padStart(8)}`,
    ratio <= (limit ?? Infinity),
  );
}

export function check(line, holds) {
  if (!holds) missed++;
  console.log(`${line.padEnd(82)}  ${holds ? 'ok' : 'MISSED'}`);
}
