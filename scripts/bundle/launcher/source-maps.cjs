const { readFileSync } = require('node:fs');
const { SourceMap } = require('node:module');

/** Makes stack traces name source files. Node's own support does not reach code that runs through `vm`. */
function mapStackTraces(folder) {
  const maps = new Map();

  function mapOf(file) {
    if (!maps.has(file)) maps.set(file, new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8'))));
    return maps.get(file);
  }

  function describe(call) {
    const [file, line, column] = [call.getFileName(), call.getLineNumber(), call.getColumnNumber()];
    if (!file?.startsWith(folder) || !file.endsWith('.js')) return String(call);
    const { originalSource, originalLine, originalColumn } = mapOf(file).findEntry(line - 1, column - 1);
    if (!originalSource) return String(call);
    const place = `${originalSource}:${originalLine + 1}:${originalColumn + 1}`;
    return String(call).replace(`${file}:${line}:${column}`, () => place);
  }

  Error.stackTraceLimit = 30;
  Error.prepareStackTrace = (error, calls) => [error, ...calls.map(describe)].join('\n    at ');
}

module.exports = { mapStackTraces };
