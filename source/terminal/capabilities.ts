export function detectCapabilities(env: NodeJS.ProcessEnv, platform = process.platform) {
  // A dumb terminal cannot move its cursor, so it gets lines of text in place of a screen.
  const plainLines = env.TERM === 'dumb';
  // Windows has no such locale, and a container often sets none although its terminal shows Unicode.
  const locale = platform === 'win32' ? undefined : env.LC_ALL || env.LC_CTYPE || env.LANG;
  return {
    plainLines,
    ascii: locale ? !/utf-?8/i.test(locale) : false,
    color: !plainLines && !env.NO_COLOR && env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false',
  };
}
