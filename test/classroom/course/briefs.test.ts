import { stripVTControlCharacters } from 'node:util';
import { expect, it } from 'vitest';
import { briefPage } from '../../../source/classroom/exercises/brief-page.ts';
import { readBrief } from '../../../source/classroom/workshop/read-brief.ts';
import { briefLines } from '../../../source/classroom/workshop/screens/brief.ts';

const table = '| Score | Grade |\n|---|---|\n| 70 or more | **A** |';

it.each([
  ['**Bold**, _slanted_ and 2 \\* 3 &lt; 7', 'Bold, slanted and 2 * 3 < 7'],
  ['See [the notes](notes.pdf) ![a die](d.png)', 'See the notes (notes.pdf) [picture: a die]'],
  ['<p>Say <b>Hello</b> <name><br>twice</p>', 'Say Hello <name> twice'],
  ['One\n\n<!-- The answer\n\nis 6. -->\n\n---\n\n> Two', 'One\n\nTwo'],
  ['3. Ask\n   - twice\n4. Show', '3. Ask\n   • twice\n4. Show'],
  [table, 'Score       Grade\n70 or more  A'],
  [
    table.replace('**A**', 'a grade that is far too long for a column'),
    '• Score: 70 or more; Grade: a grade that is\n  far too long for a column',
  ],
])('the terminal shows %j as text', (brief, shown) => {
  expect(stripVTControlCharacters(briefLines(readBrief(brief), 44).join('\n'))).toBe(shown);
});

it("a teacher's HTML and links never become a page's markup", async () => {
  const brief = `<script>a<b</script> <img src=x onerror=y> [go](javascript:z) ![<i>](p.png)\n\n<pre>\n<u\n\n<!-- secret -->\n\n${table}`;
  const page = await briefPage({ name: 'a', title: '<i>', fileName: 'a.py', brief });
  const body = page.slice(page.indexOf('<body>'));
  expect(body).not.toMatch(/<(script|img|a|i|u|pre)\b|secret/);
  expect(body).toMatch(/&lt;img src=x.*<td><strong>A<\/strong><\/td>/s);
});
