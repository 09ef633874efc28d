// Loaded before the program. It makes the nth call that changes a file go wrong, in the way that FAULT names:
// `kill` ends the process, `error` fails that call alone, and `full` fails it and every later one.
// Without a FAULT, it prints how many such calls there were.

const fs = require('node:fs');

const { FAULT: fault, FAULT_AT: faultAt } = process.env;
const { writeSync } = fs;
let calls = 0;
let halfWritten;

function fail() {
  if (fault === 'kill') process.kill(process.pid, 'SIGKILL');
  throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
}

const isDue = () => ++calls === Number(faultAt) || (fault === 'full' && calls > Number(faultAt));

for (const name of 'open fsync rename mkdir rmdir rm unlink chmod chown utimes'.split(' ')) {
  const real = fs[`${name}Sync`];
  fs[`${name}Sync`] = (...given) => {
    const onlyReads = name === 'open' && (given[1] ?? 'r') === 'r';
    return !onlyReads && isDue() ? fail() : real(...given);
  };
}

// A disk that fills up takes part of a write without complaint. Only the next write fails.
fs.writeSync = (fd, data, ...rest) => {
  if (fd === halfWritten) {
    halfWritten = undefined;
    fail();
  }
  if (fd <= 2 || !isDue()) return writeSync(fd, data, ...rest);
  halfWritten = fd;
  return writeSync(fd, Buffer.from(data).subarray(0, data.length >> 1));
};

if (!fault) process.on('exit', () => writeSync(2, String(calls)));
