import * as v from 'valibot';
import {
  type Ending,
  limits,
  type Outcome,
  type Runnable,
  type Script,
  type Source,
} from '../../../machines/classroom/marking/program.ts';
import { codeOf, readCode } from './code.ts';
import { home, openDisk } from './disk.ts';
import { harness, harnessPackage } from './harness.ts';
import { Halt, loadInterpreter } from './interpreter.ts';
import { type Message, messageSchema } from './messages.ts';
import { importsOf } from './modules.ts';
import { TimedOut, withTimeLimit } from './time-limit.ts';

interface Session {
  readonly script: Script;
  characters: number;
  draws: number;
  outcome?: Outcome;
}

const mostFiles = 20;

function endingOf(error: unknown): Ending {
  if (error instanceof Halt) return error.ending;
  if (!(error instanceof TimedOut)) return { type: 'blocked' };
  if (error.wasStarved) throw error;
  return { type: 'limit', limit: 'time' };
}

export interface Sandbox {
  /** Imports the standard modules that these files name, once for all the runs to come. */
  preload(files: Source['files']): void;
  /**
   * Puts Python back as it was before any pupil's code ran, ready for this program. Each run is given `seconds`,
   * and throws TimedOut if the computer was too busy to give it that time. With no `seconds`, the caller must set a limit.
   */
  open(source: Source, seconds?: number): Runnable;
  /** Throws if the last program has left this sandbox unfit for another. */
  clean(): void;
}

export async function openSandbox(pyodideFolder: string): Promise<Sandbox> {
  const python = await loadInterpreter(pyodideFolder);
  const { FS: fs } = python.emscripten;
  let session: Session | undefined;
  let reply = Buffer.alloc(0);

  function show(text: string): Session {
    // A program that catches the request to stop, and carries on, is ended from outside.
    if (!session || session.outcome) throw new Halt({ type: 'stopped' });
    session.characters += text.length;
    if (session.characters > limits.characters) throw new Halt({ type: 'limit', limit: 'output' });
    return session;
  }

  function respond(message: Message): unknown {
    const current = show(message.type === 'prompt' ? message.text : '');
    switch (message.type) {
      case 'prompt':
        return current.script.answer(message);
      case 'draw':
        if (++current.draws > limits.draws) throw new Halt({ type: 'limit', limit: 'draws' });
        return current.script.face({ sides: message.sides, kind: message.kind });
      case 'changes':
        return disk.changes().slice(0, mostFiles);
      case 'end':
        current.outcome = { ending: message.ending, files: message.files };
        return undefined;
    }
  }

  const textIn = (buffer: Int8Array, offset: number, length: number) =>
    Buffer.from(buffer.buffer, buffer.byteOffset + offset, length).toString();
  fs.registerDevice(fs.makedev(100, 0), {
    write(_, buffer, offset, length) {
      const text = textIn(buffer, offset, length);
      show(text).script.print(text);
      return length;
    },
  });
  fs.registerDevice(fs.makedev(100, 1), {
    write(_, buffer, offset, length) {
      const message = v.parse(messageSchema, JSON.parse(textIn(buffer, offset, length)));
      reply = Buffer.from(JSON.stringify(respond(message) ?? null));
      return length;
    },
    read(_, buffer, offset, length) {
      buffer.set(reply.subarray(0, length), offset);
      return Math.min(reply.length, length);
    },
  });
  fs.mkdev('/dev/screen', fs.makedev(100, 0));
  fs.mkdev('/dev/marker', fs.makedev(100, 1));
  fs.mkdirTree(`/lib/${harnessPackage}`);
  for (const [name, code] of Object.entries(harness)) fs.writeFile(`/lib/${harnessPackage}/${name}.py`, code);
  python.execute(`import sys; sys.path.append('/lib'); import ${harnessPackage}.run`);
  const disk = openDisk(fs);
  python.save();
  const call = (name: string, argument: unknown) =>
    python.execute(`__import__('${harnessPackage}').run.${name}(${JSON.stringify(argument)})`);

  function reset(): void {
    disk.reset([]);
    python.restore();
  }

  const preloaded = new Set<string>();
  function preload(files: Source['files']): void {
    const wanted = importsOf(codeOf({ files })).filter((name) => !preloaded.has(name));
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
    clean: () => disk.reset([]),
    preload,
    open(source, seconds) {
      reset();
      function run(script: Script): Outcome {
        disk.reset(source.files);
        const current: Session = { script, characters: 0, draws: 0 };
        const start = () => call('run', `${home}/${source.main}`);
        session = current;
        try {
          if (seconds) withTimeLimit(seconds, start);
          else start();
        } catch (error) {
          python.restore();
          current.outcome ??= { ending: endingOf(error), files: [] };
        }
        session = undefined;
        return current.outcome ?? { ending: { type: 'blocked' }, files: [] };
      }
      return { ...source, code: readCode(source), run };
    },
  };
}
