// Loaded before the program. It prints each file and folder that is read, one to a line, on stderr.

const fs = require('node:fs');

for (const name of ['readFileSync', 'readdirSync']) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    fs.writeSync(2, `${path}\n`);
    return real(path, ...rest);
  };
}
