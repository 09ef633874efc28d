import { expect, it, vi } from 'vitest';
import { editorFor, openInEditor } from '../../../source/classroom/workshop/editor.ts';
import { scratch } from '../../support/scratch.ts';

it.each([
  [{ EDITOR: 'nano' }, 'linux', 'nano +7 a.py', false],
  [{ VISUAL: 'vim -n', EDITOR: 'nano' }, 'linux', 'vim -n +7 a.py', false],
  [{ EDITOR: 'code --wait' }, 'linux', 'code --wait --goto a.py:7', true],
  [
    { EDITOR: '"C:\\Program Files\\Notepad++.EXE"' },
    'win32',
    '"C:\\Program Files\\Notepad++.EXE" -n7 a.py',
    true,
  ],
  [{ EDITOR: 'my-editor' }, 'linux', 'my-editor a.py', false],
  [{}, 'win32', 'notepad a.py', true],
  [{ EDITOR: 'start' }, 'win32', 'notepad a.py', true],
  [{ EDITOR: 'python.exe' }, 'win32', 'notepad a.py', true],
  [{ EDITOR: 'open' }, 'darwin', 'open -t a.py', true],
])('with %j on %s, line 7 is opened by %s', (env, platform, whole, hasWindow) => {
  const editor = editorFor('a.py', 7, env, platform);
  expect([[editor.command, ...editor.words].join(' '), editor.hasWindow]).toEqual([whole, hasWindow]);
});

it("prefers a desktop's editor only where there is a desktop", () => {
  const { root: PATH } = scratch({ gedit: '', vi: '' });
  expect(editorFor('a.py', null, { PATH }, 'linux').name).toBe('vi');
  expect(editorFor('a.py', null, { PATH, DISPLAY: ':0' }, 'linux').name).toBe('gedit');
  expect(editorFor('a.py', null, { PATH: '' }, 'linux')).toBeUndefined();
});

it('passes an awkward path as it is, and says when the editor cannot start', async () => {
  const name = "it's $(here) & there.py";
  const folder = scratch();
  const lend = vi.fn((work) => work());
  vi.stubEnv('VISUAL', 'touch');
  expect(await openInEditor(folder.path(name), null, lend)).toBeUndefined();
  expect([folder.list(), lend.mock.calls.length]).toEqual([[name], 1]);
  vi.stubEnv('VISUAL', 'no-such-editor 2>/dev/null');
  expect(await openInEditor(folder.path(name), null, lend)).toContain(
    '"no-such-editor" could not be started',
  );
});
