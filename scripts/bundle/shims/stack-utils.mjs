let real;

/** Ink makes one as it loads, which compiles a pattern for each of Node's modules. Only a crash needs it. */
export default class StackUtils {
  static nodeInternals() {}

  parseLine(line) {
    real ??= new (require('real:stack-utils'))();
    return real.parseLine(line);
  }
}
