import { expect, it } from 'vitest';
import { detectCapabilities } from '../../source/terminal/capabilities.ts';

const everything = { plainLines: false, ascii: false, color: true };

it.each([
  [{}, {}],
  [{ TERM: 'dumb' }, { plainLines: true, color: false }],
  [{ LANG: 'C' }, { ascii: true }],
  [{ LANG: 'en_GB.ISO-8859-1' }, { ascii: true }],
  [{ LANG: 'en_GB.utf8' }, {}],
  [{ LANG: 'C', LC_CTYPE: 'UTF-8' }, {}],
  [{ LC_CTYPE: 'C.UTF-8', LC_ALL: 'POSIX' }, { ascii: true }],
  [{ LANG: 'C', LC_ALL: '' }, { ascii: true }],
  [{ NO_COLOR: '1' }, { color: false }],
  [{ NO_COLOR: '' }, {}],
  [{ FORCE_COLOR: '0' }, { color: false }],
  [{ FORCE_COLOR: '1' }, {}],
])('the environment %j changes %j', (env, changes) => {
  expect(detectCapabilities(env, 'linux')).toEqual({ ...everything, ...changes });
});

it('Windows shows Unicode whatever the locale says', () => {
  expect(detectCapabilities({ LANG: 'C' }, 'win32')).toEqual(everything);
});
