import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { csvCell, csvSheet, html } from '../../source/text/markup.ts';

describe('html', () => {
  it('escapes text, in an element and in an attribute', () => {
    const name = `<b a="1">O'Neil & co`;
    const escaped = '&#60;b a=&#34;1&#34;&#62;O&#39;Neil &#38; co';
    expect(String(html`<p title="${name}">${name}</p>`)).toBe(`<p title="${escaped}">${escaped}</p>`);
  });

  it('joins lists, and does not escape its own markup twice', () => {
    const items = ['<', 0].map((item) => html`<li>${item}</li>`);
    expect(String(html`<ul>${items}</ul>`)).toBe('<ul><li>&#60;</li><li>0</li></ul>');
  });

  it('keeps line breaks and tabs, and shows other controls as ?', () => {
    expect(String(html`${'a\r\n\tb\x1b[2J\u202e'}`)).toBe('a\n\tb?[2J?');
  });
});

describe('a CSV cell', () => {
  it.each([
    ['Asha', 'Asha'],
    ['Anne-Marie', 'Anne-Marie'],
    [-3, '-3'],
    ['=1+1', "'=1+1"],
    ['+1', "'+1"],
    ['-1', "'-1"],
    ['@SUM(A1)', "'@SUM(A1)"],
    ['  =1', "'  =1"],
    ['\t=1', `"\t'=1"`],
    ['\r=1', '?=1'],
    ['a;=1', `"a;'=1"`],
    ['a\n=1', `"a\n'=1"`],
  ])('of %j is %j', (value, cell) => expect(csvCell(value)).toBe(cell));

  it('is read back whole from a sheet', () => {
    const rows = [
      ['Khan, Asha', 'said "no"'],
      ['two\nlines', ' Zoë '],
    ];
    expect(csvSheet(rows)).toMatch(/^\ufeff/);
    expect(parse(csvSheet(rows), { bom: true })).toEqual(rows);
  });
});
