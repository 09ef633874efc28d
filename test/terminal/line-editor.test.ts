import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { editLine, lineOf, textOf } from '../../source/terminal/line-editor.ts';
import { forAll } from '../machines/support/properties.ts';

const family = '👨‍👩‍👧';
const typed = (text) => ({ name: text.toLowerCase(), text });
const pasted = (text) => ({ name: 'paste', text });
const pressed = (names) => names.split(' ').map((name) => (name.length === 1 ? typed(name) : { name }));
const shown = ({ before, after }) => `${before}|${after}`;
const edited = (text, keys) => keys.reduce(editLine, lineOf(text));

/** The same editor as a list of characters and an index, in the way that a shell keeps its line. */
function model(keys) {
  const cells = [];
  let at = 0;
  let clip = [];
  let wasCut = false;
  const inWord = (cell) => /^[a-z0-9山]/i.test(cell);
  function scan(step, isPart) {
    let to = at;
    const next = () => cells[step < 0 ? to - 1 : to];
    while (next() && !isPart(next())) to += step;
    while (next() && isPart(next())) to += step;
    return to;
  }
  for (const { name, text } of keys) {
    const moveTo = {
      left: at - 1,
      right: at + 1,
      home: 0,
      end: cells.length,
      'alt+b': scan(-1, inWord),
      'alt+f': scan(1, inWord),
    }[name];
    const cutTo = {
      'ctrl+u': 0,
      'ctrl+k': cells.length,
      'ctrl+w': scan(-1, (cell) => cell !== ' '),
      'alt+backspace': scan(-1, inWord),
      'alt+d': scan(1, inWord),
    }[name];
    if (cutTo === at) continue;
    if (cutTo !== undefined) {
      const taken = cells.splice(Math.min(at, cutTo), Math.abs(at - cutTo));
      const kept = wasCut ? clip : [];
      clip = cutTo < at ? [...taken, ...kept] : [...kept, ...taken];
      at = Math.min(at, cutTo);
    }
    wasCut = cutTo !== undefined;
    if (moveTo !== undefined) at = Math.max(0, Math.min(cells.length, moveTo));
    if (name === 'backspace' && at > 0) cells.splice(--at, 1);
    if (name === 'delete') cells.splice(at, 1);
    if (name === 'ctrl+t' && at > 0 && cells.length > 1) {
      at = Math.min(at + 1, cells.length);
      cells.splice(at - 2, 2, cells[at - 1], cells[at - 2]);
    }
    for (const cell of name === 'ctrl+y' ? clip : text ? [text] : []) cells.splice(at++, 0, cell);
  }
  return `${cells.slice(0, at).join('')}|${cells.slice(at).join('')}`;
}

describe('the line editor', () => {
  it.each([
    ['Jon', 'left delete e', 'Joe|'],
    ['Jon', 'ctrl+b ctrl+d ctrl+h', 'J|'],
    ['Jon', 'ctrl+a ctrl+f', 'J|on'],
    ['Jon', 'home ctrl+e', 'Jon|'],
    ['Jno', 'ctrl+t', 'Jon|'],
    ['Asha Rao', 'alt+backspace', 'Asha |'],
    ['Asha Rao', 'alt+b', 'Asha |Rao'],
    ['Asha Rao', 'ctrl+left ctrl+left ctrl+right', 'Asha| Rao'],
    ['Asha Rao', 'ctrl+u', '|'],
    ['Asha Rao', 'ctrl+w ctrl+w ctrl+y', 'Asha Rao|'],
    ['Mary-Jane', 'alt+backspace', 'Mary-|'],
    ['Mary-Jane', 'ctrl+w', '|'],
    [`Al${family}`, 'backspace', 'Al|'],
  ])('turns %s by %s into %s', (text, keys, wanted) => {
    expect(shown(edited(text, pressed(keys)))).toBe(wanted);
  });

  it.each(['enter', 'escape', 'up', 'tab', 'alt+q'])('leaves %s to the screen', (name) => {
    expect(editLine(lineOf('Asha'), { name })).toBeUndefined();
  });

  it.each([
    ['Asha\rBen\rColin', 'Asha'],
    ['\r\n \nAsha\n', 'Asha'],
    ['\x1b[1mAs\x03ha\x1b[0m\u200f', 'Asha'],
    ['Asha\tRao', 'Asha Rao'],
    ['\n', ''],
  ])('takes a paste of %j as %j', (text, wanted) => {
    expect(textOf(edited('', [pasted(text)]))).toBe(wanted);
  });

  it('holds 200 characters at most, however they come', () => {
    const full = edited('', [pasted(family.repeat(300)), typed('x'), ...pressed('ctrl+u ctrl+y ctrl+y')]);
    expect(textOf(full)).toBe(family.repeat(200));
  });

  it('agrees with a simple model on any keys', () => {
    const editing = pressed(
      'left right home end alt+b alt+f backspace delete ctrl+u ctrl+k ctrl+w alt+backspace alt+d ctrl+y ctrl+t',
    );
    const typing = ['a', 'B', '7', ' ', '-', '山', 'e\u0301', family].map(typed);
    const anyKey = fc.oneof(fc.constantFrom(...editing), fc.constantFrom(...typing));
    forAll(
      fc.array(anyKey, { maxLength: 40, size: 'max' }),
      (keys) => expect(shown(edited('', keys))).toBe(model(keys)),
      500,
    );
  });
});
