import { expect, it } from 'vitest';
import { readClassList } from '../../../source/classroom/hand-ins/class-list.ts';
import { scratch } from '../../support/scratch.ts';

const read = (content, name = 'class.csv') => readClassList(scratch({ [name]: content }).path(name));
const both = ['Asha Khan', 'Zoë Ng'];

it.each([
  ['one name a line', 'Asha Khan\r\n\r\n  Zoë Ng  \r\n', both],
  ['a heading over the names', 'Pupil name\nAsha Khan\nZoë Ng', both],
  ['UTF-16 with tabs', Buffer.from('\ufeffName\tForm\r\nAsha Khan\t10B\r\nZoë Ng\t10B', 'utf16le'), both],
  ['Windows-1252', Buffer.from('Asha Khan\nZoë Ng', 'latin1'), both],
  ['a title, and names in two columns', '10B;;\nSurname;Forename;UPN\nKhan;Asha;A1\nNg;Zoë;A2', both],
  ['a number under Student', 'Student,First name,Last name\n1,Asha,Khan\n2,Zoë,Ng', both],
  ['a table with no header', '1,Asha Khan,10B,a@school.example\n2,Zoë Ng,10B,z@school.example', both],
  ['surnames first', 'Khan, Asha\n"Ng, Zoë"\nBen', ['Khan, Asha', 'Ng, Zoë', 'Ben']],
  ['surnames first, under a heading', 'Name\nKhan, Asha\nNg, Zoë', ['Khan, Asha', 'Ng, Zoë']],
  ['two pupils of one name', 'Sam\nSam', ['Sam', 'Sam']],
  ['candidate numbers', '1041\n1042', ['1041', '1042']],
  ['marks in a name', 'Robert "Bob" O\'Neil\nA &amp; B\n=1+1', ['Robert "Bob" O\'Neil', 'A &amp; B', '=1+1']],
])('a class list may have %s', (_, content, names) => expect(read(content)).toEqual(names));

it.each([
  ['\n\n', 'class.csv: has no names'],
  ['Name,Form\n', 'class.csv: has no names'],
  ['Name,Form\nAsha,10B\n,10B', 'line 3: this row has no name'],
  ['Asha\nB\x1b[2Jen', 'line 2: this name has a control character'],
  [`Asha\n${'n'.repeat(61)}`, 'line 2: a name has at most 60 characters'],
])('the class list %j is refused', (content, message) => expect(() => read(content)).toThrow(message));

it('a workbook is refused, with what to do', () => {
  expect(() => read('PK\x03\x04', 'class.xlsx')).toThrow('save it as CSV');
});
