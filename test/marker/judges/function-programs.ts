import { readCode } from '../../../source/marker/python/code.ts';
import { mark } from '../../../source/marker/runs/mark.ts';

// The judges take any way to run a program, so these programs are functions, and need no Python.

class Stopped {}

export function marked(markScheme, body) {
  const given = (value) => {
    if (value === undefined) throw new Stopped();
    return value;
  };
  function run(script) {
    const files = [];
    try {
      body({
        input: (text) => given(script.answer({ text, places: [] })),
        print: (...words) => script.print(`${words.join(' ')}\n`),
        roll: (sides) => given(script.face({ sides, kind: 'whole' })),
        save: (text) => files.push({ name: 'out.txt', text }),
      });
      return { ending: { type: 'finished' }, files };
    } catch (error) {
      if (error instanceof Stopped) return { ending: { type: 'stopped' }, files };
      throw error;
    }
  }
  const source = { main: 'a.py', files: [] };
  const { verdict, checks } = mark(markScheme, { ...source, code: readCode(source), run });
  return { verdict, fails: checks.filter((check) => check.verdict === 'fail') };
}
