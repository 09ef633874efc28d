// Lints the marker's own Python and checks its format, or with --write, formats it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

const folder = 'source/marker/python';
const lint = { select: ['E', 'W', 'F', 'I', 'N', 'B', 'UP', 'RUF', 'ANN'], ignore: ['ANN401'] };
const ruff = new Workspace({ 'target-version': 'py314', 'line-length': 110, lint }, PositionEncoding.Utf16);

function report(problem) {
  console.error(problem);
  process.exitCode = 1;
}

for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.py'))) {
  const path = join(folder, name);
  const source = readFileSync(path, 'utf8');
  for (const { code, message, start_location } of ruff.check(source))
    report(`${path}:${start_location.row}: ${code} ${message}`);
  const formatted = ruff.format(source);
  if (process.argv.includes('--write')) writeFileSync(path, formatted);
  else if (formatted !== source) report(`${path}: is not formatted; run node scripts/ruff.mjs --write`);
}
