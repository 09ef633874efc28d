import { describe, expect, it } from 'vitest';
import { assign, initialTransition, raise, setup, transition } from 'xstate';
import { charset } from '../../source/drawing/charset.ts';
import { drawDiagram, drawOutline, lastTransition } from '../../source/drawing/statechart.ts';
import { drawPlainly, isAscii, picture, trimmed } from './support.ts';

drawPlainly();

const kettle = setup({
  guards: { isDry: ({ context }) => context.heat > 9, isHot: ({ context }) => context.heat > 1 },
  actions: { warm: assign({ heat: ({ context }) => context.heat + 1 }) },
}).createMachine({
  context: { heat: 0 },
  initial: 'off',
  states: {
    off: { on: { SWITCH: 'on' } },
    on: {
      initial: 'heating',
      states: {
        heating: {
          on: { TICK: { actions: 'warm' } },
          always: [
            { guard: 'isDry', target: 'boiled' },
            { guard: 'isHot', target: 'boiled' },
          ],
        },
        boiled: { type: 'final' },
      },
      onDone: 'ringing',
    },
    ringing: { entry: raise({ type: 'RUNG' }), on: { RUNG: 'ready' } },
    ready: {},
  },
});

function after(...types) {
  let live = { state: initialTransition(kettle)[0] };
  for (const event of types.map((type) => ({ type })))
    live = { before: live.state, event, state: transition(kettle, live.state, event)[0] };
  return live;
}

it.each([
  [[], 'none yet'],
  [['SWITCH'], 'off SWITCH → on'],
  [['SWITCH', 'TICK'], 'heating TICK → heating'],
  [['SWITCH', 'TICK', 'TICK'], 'heating TICK → boiled → ringing → ready'],
])('after %j the last transition is "%s"', (events, told) => {
  expect(lastTransition(after(...events))).toBe(told);
});

describe('the outline', () => {
  it('marks the present state and each transition taken, down to the guard that passed', () => {
    expect(picture(drawOutline(after('SWITCH', 'TICK', 'TICK'), 99))).toMatchInlineSnapshot(`
      "
      ● now  › last: heating TICK → boiled → ringing → ready
         off
           SWITCH → on
         on
      ›    done → ringing
           heating
      ›      TICK → heating
             always [isDry] → boiled
      ›      always [isHot] → boiled
           boiled
         ringing
      ›    RUNG → ready
       ● ready
      "
    `);
  });

  it('keeps the present state in view when rows are few', () => {
    expect(trimmed(drawOutline(after('SWITCH', 'TICK', 'TICK'), 3)).at(-1)).toBe(' ● ready');
  });
});

describe('the diagram', () => {
  const size = { width: 47, height: 17 };

  it('nests boxes, labels arrows, and draws the present state and last transition in heavy lines', () => {
    expect(picture(drawDiagram(after('SWITCH'), size))).toMatchInlineSnapshot(`
      "
      ━► last: off SWITCH → on
                          ╭─────╮
                          │•off │
                          ╰──┬──╯
                             ┃ SWITCH
                             ▼
      ╭ on ─────────────────────────────────────────╮
      │  ┏ ↻ TICK ━┓                    ╔════════╗  │
      │  ┃•heating ┣─[isDry], [isHot]──►║ boiled ║  │
      │  ┗━━━━━━━━━┛                    ╚════════╝  │
      │                                             │
      ╰────┬────────────────────────────────────────╯
           │ done
           ▼
      ╭─────────╮                           ╭───────╮
      │ ringing ├───────────RUNG───────────►│ ready │
      ╰─────────╯                           ╰───────╯
      "
    `);
  });

  it('folds a state that is not active where the room is short', () => {
    expect(picture(drawDiagram(after(), { width: 40, height: 9 }))).toMatchInlineSnapshot(`
      "
      ━► last: none yet
           ┏━━━━━┓               ╭─────╮
           ┃•off ┣────SWITCH────►│ on… │
           ┗━━━━━┛               ╰──┬──╯
                                    │ done
                                    ▼
           ╭───────╮         ╭─────────╮
           │ ready │◄─RUNG───┤ ringing │
           ╰───────╯         ╰─────────╯
      "
    `);
  });

  it('shows the active part alone where the room is shorter still', () => {
    expect(picture(drawDiagram(after('SWITCH'), { width: 47, height: 7 }))).toMatchInlineSnapshot(`
      "
      ━► last: off SWITCH → on
      ╭ on ─────────────────────────────────────────╮
      │  ┏ ↻ TICK ━┓                    ╔════════╗  │
      │  ┃•heating ┣─[isDry], [isHot]──►║ boiled ║  │
      │  ┗━━━━━━━━━┛                    ╚════════╝  │
      │                                             │
      ╰ exits: ringing ─────────────────────────────╯
      "
    `);
  });

  it('gives nothing where it cannot fit', () => {
    expect(drawDiagram(after(), { width: 20, height: 5 })).toBeUndefined();
  });

  it('follows a change to ASCII', () => {
    expect(isAscii(drawDiagram(after('SWITCH'), size))).toBe(false);
    charset.ascii = true;
    expect(isAscii([...drawDiagram(after('SWITCH'), size), ...drawOutline(after('SWITCH'), 9)])).toBe(true);
  });
});
