import type { Place } from '../../../machines/classroom/source.ts';
import type { Action, NamedPlace } from '../runs/code.ts';
import type { Definition, Outline, Statement } from './statements.ts';

// Works out which of a program's functions can run, and what follows from that.

const actions: Readonly<Record<Action, RegExp>> = {
  asks: /\b(?:input|stdin|getpass)\b/,
  throws:
    /\b(?:u?rand\w*|choices?|sample|shuffle|uniform|secrets|SystemRandom)\b *[.(]|= *(?:\w+\.)?rand\w+$/,
  saves: /\bopen *\(|\.write|\.dump|sqlite|logging|shelve/,
};

/** A name on a line of its own calls nothing, and neither does an import unless it renames. */
const namesIn = ({ code }: Statement) =>
  /^\w+$|^(?:import|from) (?!.* as )/.test(code) ? [] : (code.match(/\w+/g) ?? []);
const wholeOf = ({ header, body }: Definition) => [header, ...body];

/** Any mention of a name counts as a call, so a function that can run is never left out. */
function reachedFrom(start: readonly Statement[], { definitions }: Outline): Statement[] {
  const reached = [...start];
  const waiting = new Set(definitions.map(({ name }) => name));
  for (const statement of reached) {
    for (const name of namesIn(statement)) {
      if (waiting.delete(name))
        reached.push(...definitions.filter((each) => each.name === name).flatMap(wholeOf));
    }
  }
  return reached;
}

/** Leaves out the code under a test of `__name__` that misspells `"__main__"`. */
function withoutDeadStart(outer: readonly Statement[]): Statement[] {
  let isDead = false;
  return outer.filter(({ code, indent }) => {
    if (indent === 0) isDead = /^if __name__ *== *"(?!__main__")_*main_*" *:/i.test(code);
    return !isDead;
  });
}

export function neverCalled(outline: Outline, action: Action): NamedPlace | undefined {
  const { statements, definitions, outer } = outline;
  if (statements.some(({ code }) => /\b(?:eval|exec|globals|locals|vars|getattr|unittest)\b/.test(code)))
    return undefined;
  const acts = (some: readonly Statement[]) => some.some(({ code }) => actions[action].test(code));
  const decorated = definitions.filter(({ isDecorated }) => isDecorated).flatMap(wholeOf);
  if (acts(reachedFrom([...withoutDeadStart(outer), ...decorated], outline))) return undefined;
  // The function that leads to the most code is the one that was meant to start it all.
  const [widest] = definitions
    .map((definition) => ({ definition, reached: new Set(reachedFrom(wholeOf(definition), outline)) }))
    .filter(({ reached }) => acts([...reached]))
    .sort((one, other) => other.reached.size - one.reached.size);
  return widest && { name: widest.definition.name, place: widest.definition.header.place };
}

export function fixedSeed(outline: Outline): Place | undefined {
  const seeds = reachedFrom(outline.outer, outline).filter(({ code }) => /\b(?:seed|Random) *\(/.test(code));
  const [seed] = seeds;
  if (!seed || !seeds.every(({ code }) => /^(?:\w+\.)?seed\((?:\d+|"[^{]*")\)$/.test(code))) return undefined;
  // A seed under an `if`, or in a function for testing, may never be set.
  const owner = outline.definitions.find(({ body }) => body.includes(seed));
  const isAlwaysSet = owner
    ? seed.indent === owner.body[0]?.indent && !/test|debug/i.test(owner.name)
    : seed.indent === 0;
  return isAlwaysSet ? seed.place : undefined;
}

const assignedBy = ({ code }: Statement) =>
  /^(\w+(?: *, *\w+)*) *[-+]?=(?!=)/.exec(code)?.[1]?.split(/ *, */) ?? [];

export function localChanges({ definitions, outer }: Outline): NamedPlace[] {
  const outerNames = new Set(outer.flatMap(assignedBy));
  return definitions.flatMap(({ body }) => {
    const passedOut = body.filter(({ code }) => /\b(?:global|return|yield)\b/.test(code)).flatMap(namesIn);
    return body.flatMap((statement) =>
      assignedBy(statement)
        .filter((name) => outerNames.has(name) && !passedOut.includes(name))
        .map((name) => ({ name, place: statement.place })),
    );
  });
}
