import { Script as Watched } from 'node:vm';
import * as v from 'valibot';
import { codeOf, importsOf } from '../../../machines/classroom/marking/code.ts';
import {
  type Ending,
  limits,
  type Outcome,
  type Runnable,
  type Script,
  type Source,
} from '../../../machines/classroom/marking/run.ts';
import { home, openDisk } from './disk.ts';
import harness from './harness.py';
import { Halt, loadInterpreter } from './interpreter.ts';

const place = { file: v.string(), line: v.number() };
/** What harness.py sends. A pupil's code can write to the same device, so nothing is taken on trust. */
const messageSchema = v.variant('type', [
  v.object({ type: v.literal('prompt'), text: v.string(), places: v.array(v.object(place)) }),
  v.object({
    type: v.literal('draw'),
    sides: v.pipe(v.number(), v.integer(), v.minValue(1)),
    kind: v.picklist(['whole', 'scaled', 'other']),
  }),
  v.object({ type: v.literal('changes') }),
  v.object({
    type: v.literal('end'),
    files: v.array(v.object({ name: v.string(), text: v.string() })),
    ending: v.variant('type', [
      v.object({ type: v.literal('finished') }),
      v.object({ type: v.literal('stopped') }),
      v.object({ type: v.literal('limit'), limit: v.literal('memory') }),
      v.object({ type: v.literal('crash'), error: v.string(), message: v.string(), ...place }),
    ]),
  }),
]);

interface Session {
  readonly script: Script;
  characters: number;
  draws: number;
  outcome?: Outcome;
}

const mostFiles = 20;
const cpuSeconds = () => process.cpuUsage().user / 1e6;
const isTimeout = (error: unknown) =>
  v.is(v.object({ code: v.literal('ERR_SCRIPT_EXECUTION_TIMEOUT') }), error);

/** Node's `vm` is used for its timeout alone, which can end WebAssembly in the middle of a loop. */
const callWatched = new Watched('watched()');
function withTimeLimit(watched: () => void, seconds: number): void {
  Object.assign(globalThis, { watched });
  callWatched.runInThisContext({ timeout: seconds * 1000 });
}

/** Thrown out of a run that timed out while the computer was busy with other work. */
export class Starved extends Error {}

export interface Sandbox {
  /** Puts Python back as it was before any pupil's code ran, ready for this program. */
  open(source: Source, patience?: number): Runnable;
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

  function respond(message: v.InferOutput<typeof messageSchema>): unknown {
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
  fs.writeFile('/lib/harness.py', harness);
  python.execute("import sys; sys.path.append('/lib'); import harness");
  const disk = openDisk(fs);
  python.save();
  const call = (name: string, argument: unknown) =>
    python.execute(`__import__('harness').${name}(${JSON.stringify(argument)})`);

  function endingOf(error: unknown, startedAt: number): Ending {
    if (error instanceof Halt) return error.ending;
    if (!isTimeout(error)) return { type: 'blocked' };
    if (cpuSeconds() - startedAt < limits.seconds / 4) throw new Starved();
    return { type: 'limit', limit: 'time' };
  }

  const preloaded = new Set<string>();
  function preload(names: readonly string[]): void {
    const wanted = names.filter((name) => !preloaded.has(name));
    if (wanted.length === 0) return;
    for (const name of wanted) preloaded.add(name);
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
    open(source, patience = 1) {
      disk.reset([]);
      python.restore();
      preload(importsOf(codeOf(source)));
      function run(script: Script): Outcome {
        disk.reset(source.files);
        const current: Session = { script, characters: 0, draws: 0 };
        const startedAt = cpuSeconds();
        session = current;
        try {
          withTimeLimit(() => call('run', `${home}/${source.main}`), limits.seconds * patience);
        } catch (error) {
          python.restore();
          current.outcome ??= { ending: endingOf(error, startedAt), files: [] };
        }
        session = undefined;
        return current.outcome ?? { ending: { type: 'blocked' }, files: [] };
      }
      return { ...source, run };
    },
  };
}
