import { posix } from 'node:path';
import * as v from 'valibot';
import type { Source, TextFile } from '../../../machines/classroom/source.ts';
import { type Ending, limits, type Outcome, type Runnable, type Script } from '../runs/program.ts';
import { readCode } from './code.ts';
import { home, openDisk } from './disk.ts';
import type { FileSystem } from './emscripten.ts';
import { Halt, loadInterpreter, unsupported } from './interpreter.ts';
import { type Message, messageSchema } from './messages.ts';
import { importsOf, isPythonFile } from './modules.ts';
import { TimedOut, withTimeLimit } from './time-limit.ts';
import { useWindowsPaths } from './windows-paths.ts';

interface Session {
  readonly script: Script;
  /** All the runs of a program share these. */
  readonly notes: Set<string>;
  characters: number;
  draws: number;
  isUntidy?: boolean;
  outcome?: Outcome;
}

const mostFiles = 20;
/** A reply takes this long, so that a program that seeds its dice from the clock gets a new seed. */
const secondsToReply = 2.013;

const nobody: Script = { print() {}, answer: () => undefined, face: () => undefined };
const isStackOverflow = (error: unknown) => error instanceof RangeError && /call stack/.test(error.message);
const failure = unsupported('something that stopped Python itself');

function endingOf(error: unknown): Ending {
  if (error instanceof Halt) return error.ending;
  if (!(error instanceof TimedOut)) return failure;
  if (error.wasStarved) throw error;
  return { type: 'limit', limit: 'time' };
}

/** Whatever Python writes to the device is given to `receive`. Python can then read the result as JSON. */
function addDevice(fs: FileSystem, path: string, number: number, receive: (text: string) => unknown): void {
  let result: unknown;
  fs.registerDevice(fs.makedev(100, number), {
    write(_, buffer, offset, length) {
      result = receive(Buffer.from(buffer.buffer, buffer.byteOffset + offset, length).toString());
      return length;
    },
    read(_, buffer, offset, length) {
      const reply = Buffer.from(JSON.stringify(result ?? null)).subarray(0, length);
      buffer.set(reply, offset);
      return reply.length;
    },
  });
  fs.mkdev(path, fs.makedev(100, number));
}

/** `checkIn` is called often while Python starts, and before each run. */
export async function openSandbox(pyodideFolder: string, checkIn: () => void) {
  const python = await loadInterpreter(pyodideFolder, checkIn);
  const { FS: fs } = python.emscripten;
  let session: Session | undefined;

  function show(text: string): Session {
    // A program that catches the request to stop, and carries on, is ended from outside.
    if (!session || session.outcome) throw new Halt({ type: 'stopped' });
    session.characters += text.length;
    if (session.characters > limits.characters) throw new Halt({ type: 'limit', limit: 'output' });
    return session;
  }

  function respond(message: Message): unknown {
    if (message.type === 'note') return void session?.notes.add(message.text);
    const current = show(message.type === 'prompt' ? message.text : '');
    switch (message.type) {
      case 'prompt':
        python.clock.wait(secondsToReply);
        return current.script.answer(message);
      case 'draw':
        if (++current.draws > limits.draws) throw new Halt({ type: 'limit', limit: 'draws' });
        return current.script.face({ sides: message.sides, kind: message.kind });
      case 'line':
        if (!current.script.watch?.(message.step)) throw new Halt({ type: 'stopped' });
        return undefined;
      case 'changes':
        return disk.changes().slice(0, mostFiles);
      case 'untidy':
        current.isUntidy = true;
        return undefined;
      case 'end':
        current.outcome = { ending: message.ending, files: message.files };
        return undefined;
    }
  }

  addDevice(fs, '/dev/screen', 0, (text) => show(text).script.print(text.replaceAll('\r\n', '\n')));
  addDevice(fs, '/dev/marker', 1, (text) => respond(v.parse(messageSchema, JSON.parse(text))));
  addDevice(fs, '/dev/clock', 2, (text) => python.clock.wait(Number(text) || 0));
  useWindowsPaths(fs);
  python.execute('import _marker.run');
  const disk = openDisk(fs);
  python.save();
  const call = (name: string, ...values: unknown[]) =>
    python.execute(`__import__('_marker').run.${name}(${values.map((value) => JSON.stringify(value))})`);

  function reset(): void {
    disk.reset([]);
    python.restore();
  }

  function reportOverflow(): void {
    try {
      withTimeLimit(limits.seconds, () => call('report_overflow'));
    } catch {
      // The run then has no ending of its own, and is reported as having stopped Python.
    }
  }

  const preloaded = new Set<string>();
  /** Imports the standard modules that these files name, once for all the runs to come. */
  function preload(files: Source['files']): void {
    const imported = files.flatMap(({ name, text }) => (isPythonFile(name) ? importsOf(text, name) : []));
    const wanted = imported.filter((name) => !preloaded.has(name));
    if (wanted.length === 0) return;
    for (const name of wanted) preloaded.add(name);
    reset();
    try {
      call('preload', wanted);
      python.save();
    } catch {
      // The program will meet the same trouble when it runs, and is judged then.
      python.restore();
    }
  }

  return {
    /** Throws if the last program has left this sandbox unfit for another. */
    clean: () => disk.reset([]),
    preload,
    /**
     * Puts Python back as it was before any pupil's code ran, ready for this program. Each run is given `seconds`,
     * and throws TimedOut if the computer was too busy to give it that time. With no `seconds`, the caller must set a limit.
     */
    open(source: Source, seconds?: number): Runnable {
      reset();
      const besideMain = ({ name, text }: TextFile) => ({ name: posix.join(source.main, '..', name), text });
      const main = `${home}/${source.main}`;
      const notes = new Set<string>();
      function run(script: Script, start = () => call('run', main, script.watch ? 1 : 0)): Outcome {
        checkIn();
        disk.reset([...source.files, ...(script.given ?? []).map(besideMain)]);
        python.clock.reset();
        const current: Session = { script, notes, characters: 0, draws: 0 };
        session = current;
        try {
          if (seconds) withTimeLimit(seconds, start);
          else start();
          // Whatever tracing did to Python must not reach a run that is judged.
          if (current.isUntidy || script.watch) python.restore();
        } catch (error) {
          if (isStackOverflow(error)) reportOverflow();
          python.restore();
          current.outcome ??= { ending: endingOf(error), files: [] };
        }
        session = undefined;
        return current.outcome ?? { ending: failure, files: [] };
      }
      function imitation() {
        const { ending } = run(nobody, () => call('report_doubt', main, [...notes]));
        return ending.type === 'finished' ? undefined : ending.type === 'crash' ? ending : failure;
      }
      return { ...source, code: readCode(source), run, imitation };
    },
  };
}
