import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import fc from 'fast-check';
import { Box, useApp } from 'ink';
import { useState } from 'react';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { bindingFor } from '../../source/components/bindings.ts';
import { Field } from '../../source/components/field.tsx';
import { Menu } from '../../source/components/menu.tsx';
import { SizeContext } from '../../source/components/size.ts';
import { useField } from '../../source/components/use-field.ts';
import { numbered, useMenu } from '../../source/components/use-menu.ts';
import { editLine, lineOf } from '../../source/terminal/line-editor.ts';
import { startInk } from '../../source/terminal/renderer.ts';

// The packages run as published. These wrappers only record what each one reports.
const reported = vi.hoisted(() => []);
const recording = (props, name, describe) => (value) => {
  reported.push(`${name} ${describe(value)}`);
  props[name](value);
};
vi.mock('ink-select-input', async (original) => {
  const { default: SelectInput } = await original();
  const record = (props, name) => recording(props, name, ({ label }) => label);
  return {
    default: (props) => (
      <SelectInput
        {...props}
        onHighlight={record(props, 'onHighlight')}
        onSelect={record(props, 'onSelect')}
      />
    ),
  };
});
vi.mock('ink-text-input', async (original) => {
  const { default: TextInput } = await original();
  return { default: (props) => <TextInput {...props} onChange={recording(props, 'onChange', String)} /> };
});

afterEach(() => {
  reported.length = 0;
});

const keyNamed = (name) => name.key ?? ([...name].length === 1 ? { name, text: name } : { name });
const paste = (text) => ({ key: { name: 'paste', text } });

/** Runs a hook and its component in the app's renderer. `update` changes the props that the hook is given. */
async function mount(useInput, first = {}) {
  let frame = '';
  let live = {};
  function Host() {
    const [props, setProps] = useState(first);
    const { keys, view } = useInput(props);
    live = { keys, setProps, exit: useApp().exit };
    return (
      <SizeContext value={{ width: 20, height: 9 }}>
        <Box flexDirection="column">{!props.isHidden && view}</Box>
      </SizeContext>
    );
  }
  const display = {
    size: () => ({ width: 20, height: 9 }),
    show(text) {
      frame = text;
    },
  };
  const { atRest } = startInk(<Host />, display, expect.unreachable);
  onTestFinished(() => live.exit());
  await atRest();
  return {
    frame: () => frame,
    rows: () => stripVTControlCharacters(frame).split('\n'),
    async press(...names) {
      for (const key of names.map(keyNamed)) {
        bindingFor(live.keys, key)?.run(key);
        await atRest();
      }
    },
    async update(props) {
      live.setProps(props);
      await atRest();
    },
  };
}

describe('a menu', () => {
  async function mountMenu(first) {
    const chosen = [];
    const menu = await mount(({ labels = 'ABC', initial }) => {
      const entries = [...labels].map((label) => ({ label, choose: () => chosen.push(label) }));
      const { menu, keys } = useMenu(numbered(entries), initial);
      return { keys, view: <Menu {...menu} /> };
    }, first);
    return { ...menu, chosen, marked: () => menu.rows().find((row) => row.startsWith('❯')) };
  }

  it('is moved and chosen from by ink-select-input, and wraps at its ends', async () => {
    const menu = await mountMenu();
    await menu.press('up', 'down', 'j', 'enter');
    expect(reported).toEqual(['onHighlight 3  C', 'onHighlight 1  A', 'onHighlight 2  B', 'onSelect 2  B']);
    expect(menu.rows()).toEqual(['  1  A', '❯ 2  B', '  3  C']);
    expect(menu.chosen).toEqual(['B']);
  });

  it('goes on from a jump, and chooses once for a digit', async () => {
    const menu = await mountMenu();
    await menu.press('end', 'up', 'enter', 'home', 'enter', '3');
    expect(menu.chosen).toEqual(['B', 'A', 'C']);
  });

  it.each([
    ['up', '❯ 3  C'],
    ['down', '❯ 1  A'],
  ])('with no mark starts at an end for %s', async (key, row) => {
    const menu = await mountMenu({ initial: 'none' });
    expect(menu.marked()).toBeUndefined();
    await menu.press(key);
    expect(menu.marked()).toBe(row);
  });

  it('keeps its mark when an entry is added', async () => {
    const menu = await mountMenu();
    await menu.press('down');
    await menu.update({ labels: 'ABCD' });
    await menu.press('enter');
    expect([menu.marked(), menu.chosen]).toEqual(['❯ 2  B', ['B']]);
  });

  it('works while it is unmounted, and replays no key when it returns', async () => {
    const menu = await mountMenu();
    await menu.press('down');
    await menu.update({ isHidden: true });
    await menu.press('down', 'enter');
    await menu.update({});
    expect(menu.marked()).toBe('❯ 3  C');
    await menu.press('up', 'enter');
    expect(menu.chosen).toEqual(['C', 'B']);
  });
});

describe('a plain field', () => {
  function mountField(first = {}, colourLevel = 0) {
    const { level } = chalk;
    chalk.level = colourLevel;
    onTestFinished(() => {
      chalk.level = level;
    });
    return mount((options) => {
      const { field, editing } = useField({ isPlain: true, ...options });
      return { keys: [editing], view: <Field prompt="> " {...field} /> };
    }, first);
  }

  it('is edited by ink-text-input, which draws its cursor', async () => {
    const field = await mountField({}, 1);
    await field.press('1', paste('23\n4'), 'left', 'backspace', '9');
    expect(reported).toEqual(['onChange 1', 'onChange 123', 'onChange 13', 'onChange 193']);
    expect(field.frame()).toContain(`19${chalk.inverse('3')}`);
  });

  it('leaves a name to our editor', async () => {
    const field = await mountField({ isPlain: false });
    await field.press('A', 'l');
    expect([field.rows(), reported]).toEqual([['> Al▏'], []]);
  });

  it.each([
    [['7'], '> 7▏'],
    [['backspace'], '> ▏'],
    [['left', '7'], '> 17▏2'],
    [['right', '7'], '> 127▏'],
  ])('offers 12, which %j makes "%s"', async (keys, row) => {
    const field = await mountField({ offered: '12' });
    await field.press(...keys);
    expect(field.rows()).toEqual([row]);
  });

  it('scrolls a text that is too long for it', async () => {
    const field = await mountField();
    await field.press(paste('1234567890'.repeat(3)), 'x');
    expect(field.rows()).toEqual(['> …78901234567890x▏']);
  });

  it('gives the text and cursor that our editor would, whatever the keys and whenever it is unmounted', async () => {
    const field = await mountField();
    const keys = fc.constantFrom(
      ...['1', '2', 'k', ' ', '[', '🎲', paste('34'), 'left', 'left', 'right', 'backspace', 'delete'],
      ...['home', 'end', 'ctrl+w', 'ctrl+k', 'ctrl+y', 'ctrl+t'],
    );
    const steps = fc.array(fc.tuple(keys, fc.nat(5)), { minLength: 4, maxLength: 8 });
    let resetKey = 0;
    const property = fc.asyncProperty(steps, async (pressed) => {
      resetKey++;
      let line = lineOf('');
      for (const [key, chance] of pressed) {
        await field.update({ resetKey, isHidden: chance === 0 });
        await field.press(key);
        line = editLine(line, keyNamed(key));
      }
      await field.update({ resetKey });
      expect(field.rows()).toEqual([`> ${line.before}▏${line.after}`.trimEnd()]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
