import { expect, it } from 'vitest';
import { readClassList } from '../../../source/marker/hand-ins/class-list.ts';
import { scratch } from '../../support/scratch.ts';

const listIn = (content, name = 'class.csv') => readClassList(scratch({ [name]: content }).path(name));
const read = (content, name?) => listIn(content, name).names;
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
  [
    'a row of points, and a test account',
    'Student,ID\n  Points Possible,\n"Khan, Asha",1\n"Student, Test",2',
    ['Khan, Asha'],
  ],
  [
    'legal and preferred names',
    'Legal Surname,Legal Forename,Preferred Forename\nKhan,Ashalata,Asha\nNg,Zoë,',
    both,
  ],
  [
    'surnames that read like totals',
    'Surname,Forename\nBoys,Tom\nDate,Priya\nGirls,14',
    ['Tom Boys', 'Priya Date'],
  ],
  ['the same, with no header', 'Boys,Tom\nDate,Priya\nKhan,Asha', ['Boys, Tom', 'Date, Priya', 'Khan, Asha']],
  ['a surname under Name', 'Name,First name\nKhan,Asha\nNg,Zoë', both],
  ['a whole name under Name', 'Name,First name\nAsha Khan,Asha\nZoë Ng,Zoë', both],
  ["Google's headings", 'First Name [Required],Last Name [Required]\nAsha,Khan\nZoë,Ng', both],
  ['totals', 'Name,Form\nAsha Khan,10B\nZoë Ng,10B\nTotal: 2,\nClass average,7.5\n,\nGirls = 2', both],
  ['a total under a plain list', 'Asha Khan\nZoë Ng\n2 pupils', both],
  ['longer headings', "Pupil's Last Name,Pupil's First Name\nKhan,Asha\nNg,Zoë", both],
  [
    "a parent's and a teacher's names",
    'Teacher Name,Parent Surname,Name\nMr Li,Roy,Asha Khan\nMr Li,Ng,Zoë Ng',
    both,
  ],
  ['a full name beside a surname', 'Surname,Full name\nKhan,Asha Khan\nNg,Zoë Ng', both],
  ['the header twice', 'Name,Form\nAsha Khan,10B\nName,Form\nZoë Ng,10C', both],
  ['a title and no header', 'Year 10 Computing\nAsha Khan\nZoë Ng', both],
  ['a title over a lone heading', 'Class list: 10B\nName\nAsha Khan\nZoë Ng', both],
  ['sexes and forms', 'Asha Khan,F,10B\nZoë Ng,Female,10B', both],
  ['forms that are words', 'Asha Khan,Oak\nZoë Ng,Elm', both],
  [
    'one form after two columns of names',
    'Khan,Asha,Oak\nNg,Zoë,Oak\nRoy,Ben,Oak',
    ['Khan, Asha', 'Ng, Zoë', 'Roy, Ben'],
  ],
  ['one surname for all', 'Khan,Asha\nKhan,Ben\nKhan,Cy', ['Khan, Asha', 'Khan, Ben', 'Khan, Cy']],
  ['a form for only some', 'Asha Khan,10B\nZoë Ng', both],
  ['names that are also words for totals', 'Count Basie\nTom Mean', ['Count Basie', 'Tom Mean']],
  ['all its names on one line', 'Asha Khan, Zoë Ng, Ben Roy', [...both, 'Ben Roy']],
  ['numbers and bullets', '1. Asha Khan\n• Zoë Ng', both],
  ['titles between classes', "Mr Shah's class\nPupil list\nAsha Khan\nYear 10 set 3\n10C\nZoë Ng", both],
  ['a form before each name', '10B Asha Khan\n10C Zoë Ng', ['10B Asha Khan', '10C Zoë Ng']],
  [
    'a footer',
    'Names of pupils\nAsha Khan\nZoë Ng\nTotal pupils in class: 2\nHighest,4\nPrinted on 1/3/26\nPage 1 of 1',
    both,
  ],
  ['ruled lines', 'Name\n-----\nAsha Khan\nZoë Ng\n=====', both],
  ['teachers and no header', 'Asha Khan,Mr Li\nZoë Ng,Ms Roy', both],
  ['addresses from an email', 'Asha Khan <a@school.example>;\nZoë Ng <z@school.example>', both],
  [
    "a row for each of a pupil's assignments",
    'Full Name,Email,Assignment\nAsha Khan,a@school.example,Dice\nAsha Khan,a@school.example,Loops\nZoë Ng,z@school.example,Dice',
    both,
  ],
  [
    'namesakes with their own addresses',
    'Name,Email\nSam,a@school.example\nSam,b@school.example',
    ['Sam', 'Sam'],
  ],
  [
    "Google Classroom's titles",
    'Oak,,,Dice\nOpen Classroom,,,10\nClass average,,,7\nKhan,Asha,a@school.example,7\nNg,Zoë,z@school.example,7',
    ['Khan, Asha', 'Ng, Zoë'],
  ],
  ['a heading that gives the order', '"Name (Last, First)",Form\nAsha Khan,10B\nZoë Ng,10B', both],
  [
    'the most marks, and broken formulas',
    'Name,Dice\nMax mark,10\nOut of,10\nAsha Khan,7\n#N/A,\n#REF!,\nZoë Ng,7',
    both,
  ],
  ['a pupil called Max', 'Max Mark\nMax Power', ['Max Mark', 'Max Power']],
  ['a tutor group for a title', 'Tutor group 10B\nAsha Khan\nZoë Ng', both],
  ['two pupils of one name', 'Sam\nSam', ['Sam', 'Sam']],
  ['candidate numbers', '1041\n1042', ['1041', '1042']],
  ['marks in a name', 'Robert "Bob" O\'Neil\nA &amp; B\n=1+1', ['Robert "Bob" O\'Neil', 'A &amp; B', '=1+1']],
])('a class list may have %s', (_, content, names) => expect(read(content)).toEqual(names));

it.each([
  ['\n\n', 'class.csv: has no names'],
  ['Asha\nBen\nStudent\nCara', 'line 3: "Student" looks like a heading, but there are names above it'],
  ['Khan,Asha,Oak\nNg,Zoë,Elm', 'it is not clear which column has the names'],
  ['Asha Khan,Ben Roy\nZoë Ng,Cy Li', 'it is not clear which column has the names'],
  ['Who,House\nAsha Khan,Oak\nZoë Ng,Elm', 'it is not clear which column has the names'],
  ['Asha,Oak\nBen,Oak\nCy,Elm\nDev,Elm', 'it is not clear which column has the names'],
  ['Name,Name\nAsha Khan,Ben Roy', 'line 1: two columns are headed "Name"'],
  ['Name,Form\n', 'class.csv: has no names'],
  ['Name,Form\nAsha,10B\n,10B', 'line 3: this row has no name'],
  ['Asha\nB\x1b[2Jen', 'line 2: this name has a control character'],
  [`Asha\n${'n'.repeat(61)}`, 'line 2: a name has at most 60 characters'],
])('the class list %j is refused', (content, message) => expect(() => read(content)).toThrow(message));

it('a workbook is refused, with what to do', () => {
  expect(() => read('PK\x03\x04', 'class.xlsx')).toThrow('save it as CSV');
});

it('names each row that it does not take for a pupil', () => {
  expect(listIn('Class 10B\nName\nAsha Khan\nBoys\n').notes).toEqual([
    'class.csv, line 1, was not taken for a pupil: "Class 10B".',
    'class.csv, line 4, was not taken for a pupil: "Boys".',
  ]);
});
