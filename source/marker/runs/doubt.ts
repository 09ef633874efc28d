import type { Runnable } from './program.ts';
import type { Judgement, Judgements } from './result.ts';

/** Says why the program may behave in another way on its author's own computer, if it may. */
export function doubtAbout(program: Runnable, subject = 'It'): string | undefined {
  const found = program.imitation?.();
  if (!found) return undefined;
  const place = found.line
    ? ` (${found.file === program.main ? '' : `${found.file} `}line ${found.line})`
    : '';
  return `${subject} uses ${found.message}${place}, which the marker can only imitate, so the result may differ on another computer.`;
}

/** No judge's fail stands if the imitation of a school's computer may have caused it. */
export function withDoubt(program: Runnable, judgements: Judgements, schemesDoubt?: string): Judgements {
  const fails = Object.entries(judgements).filter(([, each]) => each?.verdict === 'fail');
  const doubt = fails.length > 0 && (doubtAbout(program) ?? schemesDoubt);
  if (!doubt) return judgements;
  const doubted = (fail?: Judgement): Judgement => {
    const got = `${doubt} Here: ${fail?.slip || fail?.got}`;
    return { ...fail, verdict: 'unsure', got, slip: '' };
  };
  return { ...judgements, ...Object.fromEntries(fails.map(([rule, fail]) => [rule, doubted(fail)])) };
}
