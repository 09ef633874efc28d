import { describe, expect } from 'vitest';
import { encounter } from '../../../machines/classroom/tasks/encounter/task.ts';
import { worksheetsMachine } from '../../../machines/classroom/worksheets.ts';
import { followingSeed } from '../../../machines/dice/stream.ts';
import { done, testStatechart } from '../support/statechart.ts';

const request = { path: 'sheets.html' };

describe('the statechart of Worksheets', () => {
  testStatechart(worksheetsMachine, {
    inputs: [7],
    events: [
      { type: 'TASK', task: encounter },
      { type: 'BY_NUMBER' },
      { type: 'BY_NAME' },
      { type: 'NUMBER', count: 2 },
      { type: 'LIST', path: '10B.csv' },
      done('readNames', { names: ['Asha'] }),
      done('readNames', { names: [], problem: 'No names.' }),
      { type: 'SAVE', request },
      done('saveSheets', { written: ['Wrote 2 sheets.'] }),
      done('saveSheets', { problem: 'The disk is full.' }),
      { type: 'DONE' },
      { type: 'BACK' },
    ],
    bound: ({ context }) => [context.list, context.pupils, context.outcome],
    states: {
      choosingTask: ({ from }) => expect(from.value).toBe('choosingPupils'),
      choosingPupils: ({ to }) => expect(to.context).toMatchObject({ task: encounter, outcome: {} }),
      choosingNumber: ({ event, from }) =>
        expect(event.type === 'BY_NUMBER' || !from.context.list).toBe(true),
      choosingList: ({ event, to }) => expect(to.context.outcome.problem).toBe(event.output?.problem),
      readingList: ({ to }) => expect(to.context.list).toBe('10B.csv'),
      choosingFile({ event, from, to }) {
        expect(to.context.pupils).toEqual(to.context.list ? ['Asha'] : [undefined, undefined]);
        if (from.value === 'saving') expect(to.context.outcome).toEqual(event.output);
      },
      saving: ({ to }) => expect(to.context).toMatchObject({ request, seed: 7 }),
      saved: ({ to }) => expect(to.context.outcome).toEqual({ written: ['Wrote 2 sheets.'] }),
      left: ({ from, to }) => expect(to.output).toBe(from.value === 'saved' ? followingSeed(7) : 7),
    },
  });
});
