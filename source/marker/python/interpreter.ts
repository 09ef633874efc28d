import { constants } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import library from 'python.zip';
import { type Crash, type Ending, limits } from '../runs/program.ts';
import { installClock } from './clock.ts';
import type { Pyodide } from './emscripten.ts';

// Loads Pyodide and cuts it off from the computer. This changes globals, so it is only for the marker's own child process.

/** JavaScript throws this to end a run, because no `except` in Python can catch it. */
export class Halt {
  constructor(readonly ending: Ending) {}
}

/** The ending of a run that needs something which this Python lacks. errors.ts knows it by its name. */
export const unsupported = (message: string): Crash => ({
  type: 'crash',
  error: 'Unsupported',
  message,
  file: '',
  line: 0,
});

/**
 * WebAssembly reaches the world only through the functions that it imports. These are the ones that work once
 * Python has started: the files in memory, the clock and Python's own calls. Sockets, the shell, native
 * libraries and the bridge to JavaScript are left out.
 */
const allowedImports = [
  /^fd_|^clock_|^environ_|^random_get$|^_try_fcntl64$/,
  /^__syscall_(?:openat|fcntl64|ioctl|dup3?|getcwd|f?chdir|getdents64|faccessat|fdatasync|readlinkat)$/,
  /^__syscall_(?:[fl]?stat64|newfstatat|mkdirat|rmdir|unlinkat|renameat|f?truncate64|utimensat)$/,
  /^__syscall_(?:f?chmod|fchown32|getuid32_js)$/,
  /^_(?:tzset|mktime|timegm|localtime|gmtime)_js$/,
  /^emscripten_(?:date_now|get_now|get_heap_max|resize_heap)$/,
  /^_PyEM_TrampolineCall_JS$|^_Py_CheckEmscriptenSignals_Helper$|^_Py_emscripten_runtime$/,
];

/** These are refused too, but a program that calls one was not trying to reach outside. */
const harmlessImports = [
  /^__syscall_(?!socket|connect|bind|listen|accept|send|recv|[gs]etsock|getpeer|shutdown)/,
  /^_(?:abort|mmap|munmap|msync|setitimer)_js$|^(?:proc_)?exit$|^__assert_fail$|^__call_sighandler$/,
];
const clockImports = /^clock_time_get$|^emscripten_(?:date_now|get_now)$/;

type Imports = Record<string, Record<string, unknown>>;
declare const WebAssembly: { instantiate(code: unknown, imports?: Imports): Promise<unknown> };

/** Wraps WebAssembly's imports. Calling the function that it returns blocks all but the allowed ones. */
function guardImports(tick: () => void, whileStarting: () => void): () => void {
  let isShut = false;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (code, imports) => {
    const functions = imports?.env ?? {};
    for (const [name, original] of Object.entries(functions)) {
      // A function that is itself WebAssembly takes values that JavaScript cannot pass on.
      if (typeof original !== 'function' || String(original).includes('[native code]')) continue;
      const isAllowed = allowedImports.some((pattern) => pattern.test(name));
      const growsMemory = name === 'emscripten_resize_heap';
      const readsClock = clockImports.test(name);
      if (isAllowed && !growsMemory && !readsClock && name !== 'fd_read') continue;
      const isHarmless = harmlessImports.some((pattern) => pattern.test(name));
      const guarded = (...values: unknown[]) => {
        if (!isShut) whileStarting();
        else if (!isAllowed)
          throw new Halt(isHarmless ? unsupported('a call to the system') : { type: 'blocked' });
        if (readsClock) tick();
        if (growsMemory && Number(values[0]) >>> 0 > limits.memoryMiB * 2 ** 20)
          throw new Halt({ type: 'limit', limit: 'memory' });
        return original(...values);
      };
      functions[name] = Object.assign(guarded, original);
    }
    return instantiate(code, imports);
  };
  return () => {
    isShut = true;
  };
}

/** Timers can hardly run while Python starts, so `whileStarting` is called many times in their place. */
export async function loadInterpreter(folder: string, whileStarting: () => void) {
  // Pyodide reads these constants through a call that Node's permission model refuses.
  Object.assign(process, { binding: () => ({ fs: constants }) });
  // With no `require`, Pyodide would load a WebSocket library.
  Object.assign(globalThis, { require: () => undefined, fetch: undefined, WebSocket: undefined });
  const clock = installClock();
  const shut = guardImports(clock.tick, whileStarting);
  const pyodide: Pyodide = await import(pathToFileURL(join(folder, 'pyodide.mjs')).href);
  const ignore = () => {};
  // A fixed hash seed keeps the order of a set the same each time that a program is marked.
  const env = { PYTHONHASHSEED: '0' };
  const files = { indexURL: folder, stdLibURL: join(import.meta.dirname, library) };
  const options = { ...files, env, jsglobals: {}, stdin: () => null, stdout: ignore, stderr: ignore };
  const { _module: emscripten } = await pyodide.loadPyodide(options);
  shut();

  const stack = emscripten.stackSave();
  let saved = new Uint8Array();
  return {
    emscripten,
    clock,
    /** Runs Python code. After it throws, `restore` must be called. */
    execute(code: string) {
      const text = emscripten.stringToNewUTF8(code);
      if (emscripten._PyRun_SimpleString(text) !== 0)
        throw new Halt(unsupported('a change to Python itself'));
      emscripten._free(text);
    },
    /** Keeps a copy of all of Python's memory. */
    save() {
      saved = emscripten.HEAPU8.slice(0, emscripten._sbrk(0));
    },
    restore() {
      emscripten.stackRestore(stack);
      emscripten.HEAPU8.fill(0, saved.length, emscripten._sbrk(0));
      emscripten.HEAPU8.set(saved);
    },
  };
}
