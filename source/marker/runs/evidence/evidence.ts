import type { Evidence } from '../../../../machines/classroom/result.ts';
import type { Runnable } from '../program.ts';
import { askedIn, type Run, throwsIn } from '../prompts/steps.ts';
import { withoutEscapes } from '../reading.ts';
import { type Clue, isSamePlace, took } from './lines.ts';
import { type Replay, replay } from './replay.ts';
import { tableOf } from './table.ts';

/** A loop that never ends may throw thousands of times. */
const mostThrows = 40;

/** Gives a function that gathers the evidence for a fail. Rules that fail in the same run share one replay. */
export function evidenceFor(program: Runnable) {
  const replays = new Map<Run, Replay>();
  return (run: Run, clue?: Clue): Evidence => {
    const { lines, isWhole } = replays.get(run) ?? replay(program, run);
    replays.set(run, { lines, isWhole });
    const crash = !clue && run.ending.type === 'crash' && run.ending.line > 0 ? run.ending : undefined;
    const found = crash
      ? lines.findLast((line) => isSamePlace(line, crash))
      : isWhole
        ? clue?.(lines, program)
        : undefined;
    const cause = crash && found && program.code.causeOf(crash, found, lines);
    const place = cause ?? crash ?? found;
    return {
      file: place?.file ?? null,
      line: place?.line ?? null,
      typed: askedIn(run.steps).flatMap(({ text, question, reply }) => {
        const prompt =
          withoutEscapes(text.trim() || question.screen)
            .trim()
            .split('\n')
            .at(-1) ?? '';
        return reply === undefined ? [] : { prompt: prompt.slice(0, 200), reply };
      }),
      throws: throwsIn(run.steps)
        .slice(0, mostThrows)
        .map(({ sides, face }) => ({ sides, face })),
      trace: tableOf(
        lines,
        found ?? lines.at(isWhole && !run.shownFrom ? -1 : 0),
        lines.findIndex((line) => took(line, run.shownFrom)),
      ),
    };
  };
}
