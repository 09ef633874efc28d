import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { FileBusy, FileError } from '../../source/storage/file-error.ts';
import { patienceMs, patiently } from '../../source/storage/patiently.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const busy = () => {
  throw new FileBusy('HiScores.txt');
};

it('the first try is made before the call returns', async () => {
  const work = vi.fn(() => 'done');
  const outcome = patiently(work);
  expect(work).toHaveBeenCalledOnce();
  expect(await outcome).toBe('done');
});

it('a busy file is tried again, and each wait is reported', async () => {
  const work = vi.fn().mockImplementationOnce(busy).mockImplementationOnce(busy).mockReturnValue('done');
  const onWait = vi.fn();
  const outcome = patiently(work, { onWait });
  await vi.runAllTimersAsync();
  expect([await outcome, onWait.mock.calls.length]).toEqual(['done', 2]);
});

it('a file that stays busy is called open in another program, once patience ends', async () => {
  const failed = vi.fn();
  patiently(busy).catch((error) => failed(error.message));
  await vi.advanceTimersByTimeAsync(patienceMs * 0.9);
  expect(failed).not.toHaveBeenCalled();
  await vi.runAllTimersAsync();
  expect(failed).toHaveBeenCalledWith('HiScores.txt: cannot be written: it is open in another program');
});

it('any other fault is not tried again', async () => {
  const work = vi.fn(() => {
    throw new FileError('HiScores.txt', 'cannot be written: the disk is full');
  });
  await expect(patiently(work)).rejects.toThrow('the disk is full');
  expect(work).toHaveBeenCalledOnce();
});

it('a signal ends the wait at once, and leaves no timer', async () => {
  const [work, controller] = [vi.fn(busy), new AbortController()];
  const outcome = patiently(work, { signal: controller.signal });
  controller.abort(new Error('stopped'));
  await expect(outcome).rejects.toThrow('stopped');
  expect([work.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});
