// Loaded before the program. For each part that is compiled, it adds a line to the file CACHE_REPORT
// that says whether V8 was given bytecode, and took it.

const { appendFileSync } = require('node:fs');
const { basename } = require('node:path');
const vm = require('node:vm');

vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    const outcome = { undefined: 'compiled', true: 'rejected', false: 'cached' }[this.cachedDataRejected];
    appendFileSync(process.env.CACHE_REPORT, `${basename(options.filename, '.js')} ${outcome}\n`);
  }
};
