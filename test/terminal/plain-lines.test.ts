import { expect, it, onTestFinished, vi } from 'vitest';
import { plainLines } from '../../source/terminal/display.ts';

it('keeps its lines back while another program has the terminal, and then writes them once', () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const display = plainLines();
  display.announce('Opening');
  display.close();
  display.announce('Every rule holds');
  expect(write.mock.calls).toEqual([['Opening\n']]);
  display.open();
  display.open();
  expect(write.mock.calls).toEqual([['Opening\n'], ['Every rule holds\n']]);
});
