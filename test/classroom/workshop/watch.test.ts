import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { pace, watch } from '../../../source/classroom/workshop/watch.ts';

const program = (text) => ({ type: 'program', source: { main: 'a.py', files: [{ name: 'a.py', text }] } });
const first = program('print(1)\nprint(2)\n');
const second = program('print(3)\nprint(4)\n');

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function watching() {
  let work = first;
  const stop = new AbortController();
  const read = vi.fn(async () => structuredClone(work));
  const reports = [];
  watch(read, (each) => reports.push(each), stop.signal);
  async function hold(next, ms) {
    work = next;
    await vi.advanceTimersByTimeAsync(ms);
  }
  await hold(first, pace.settle);
  return { reports, hold, stop, read };
}

it('reports the file, and then each save once', async () => {
  const { reports, hold } = await watching();
  await hold(second, pace.poll + pace.settle);
  expect(reports).toEqual([first, second]);
  await hold(second, 5000);
  expect(reports).toEqual([first, second]);
});

const midSave = [
  ['missing', { type: 'missing' }],
  ['empty', { type: 'empty' }],
  ['locked', { type: 'unreadable', problem: 'It is open in another program.' }],
  ['cut at a line', program('print(1)\n')],
  ['cut within a line', program('print(3)\npri')],
];

it.each(midSave)('says nothing of a file that is %s for a moment', async (_, work) => {
  const { reports, hold } = await watching();
  await hold(work, 900);
  await hold(second, 200);
  expect(reports).toEqual([first, second]);
});

it.each(midSave)('reports a file that stays %s', async (_, work) => {
  const { reports, hold } = await watching();
  await hold(work, pace.poll + pace.doubt);
  expect(reports).toEqual([first, work]);
});

it('reads no more once it is stopped', async () => {
  const { hold, stop, read } = await watching();
  stop.abort();
  read.mockClear();
  await hold(second, 5000);
  expect([read.mock.calls.length, vi.getTimerCount()]).toEqual([0, 0]);
});
