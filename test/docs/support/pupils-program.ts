// The tasks written again, apart from machines/, with slips that can be planted one at a time.

export const faults = [
  'the die never shows its highest face',
  'the die counts from 0',
  'an attribute is rounded to the nearest',
  'an attribute is rounded up',
  'the d4 is divided by the d12',
  'an attribute gains at least 1',
  'a modifier can be negative',
  'a modifier is rounded to the nearest',
  'the difference is not divided by 5',
  'a gap of 5 gives no modifier',
  'the skill modifier comes from strength',
  'player one always wins the round',
  'the stronger always wins the round',
  'a tie goes to player one',
  'a tie goes to player two',
  'the winner gains nothing',
  'player two gains nothing',
  'skill has no floor',
  "only a dead character's skill has a floor",
  'strength has no floor',
  'death needs a strength below 0',
  'death needs a strength of exactly 0',
  'death comes at strength 1',
  'death comes at skill 0',
  'only player two can die',
  'nobody ever dies',
  'every appeal succeeds',
  'a 0 ends the innings',
  'player two stops when ahead',
  'a draw goes to player one',
  'an equal score enters the table',
  'the last slot is always replaced',
  'the last of two lowest is replaced',
  'player one is always entered first',
  'player two is entered first after a draw',
  'only the winner is entered',
] as const;

type Has = (fault: (typeof faults)[number]) => boolean;

function roll(sides: number, face: number, has: Has) {
  const score = has('the die never shows its highest face') ? Math.min(face, sides - 1) : face;
  return `${sides} sided dice thrown, score ${has('the die counts from 0') ? score - 1 : score}`;
}

function characters(faces: number[], has: Has) {
  const [a, b, c, d] = [0, 2, 4, 6].map((index) => {
    const [d12, d4] = faces.slice(index);
    if (has('an attribute is rounded to the nearest')) return 10 + Math.round(d12 / d4);
    if (has('an attribute is rounded up')) return 10 + Math.ceil(d12 / d4);
    if (has('the d4 is divided by the d12')) return 10 + Math.floor(d4 / d12);
    return 10 + Math.max(Math.floor(d12 / d4), has('an attribute gains at least 1') ? 1 : 0);
  });
  return `A ${a} ${b} B ${c} ${d}`;
}

function modifier(one: number, other: number, has: Has) {
  const gap = has('a modifier can be negative') ? one - other : Math.abs(one - other);
  if (has('the difference is not divided by 5')) return gap;
  if (has('a gap of 5 gives no modifier') && gap === 5) return 0;
  return has('a modifier is rounded to the nearest') ? Math.round(gap / 5) : Math.floor(gap / 5);
}

function isDead(strength: number, skill: number, side: number, has: Has) {
  if (has('nobody ever dies') || (has('only player two can die') && side === 0)) return false;
  if (has('death needs a strength below 0')) return strength < 0;
  if (has('death needs a strength of exactly 0')) return strength === 0;
  return (
    strength <= (has('death comes at strength 1') ? 1 : 0) || (has('death comes at skill 0') && skill <= 0)
  );
}

function encounter(fighters: number[][], [first, second]: number[], has: Has) {
  const [a, b] = fighters;
  const forStrength = modifier(a[0], b[0], has);
  const forSkill = has('the skill modifier comes from strength') ? forStrength : modifier(a[1], b[1], has);
  let swing = Math.sign(first - second);
  if (has('player one always wins the round')) swing = Math.abs(swing);
  if (has('the stronger always wins the round') && swing) swing = Math.sign(a[0] - b[0]);
  if (has('a tie goes to player one')) swing ||= 1;
  if (has('a tie goes to player two')) swing ||= -1;
  const rows = fighters.map((before, side) => {
    let sign = side === 0 ? swing : -swing;
    if (has('the winner gains nothing') || (has('player two gains nothing') && side === 1))
      sign = Math.min(sign, 0);
    const [strength, skill] = [before[0] + sign * forStrength, before[1] + sign * forSkill];
    const dead = isDead(strength, skill, side, has);
    const keepsSkill =
      has('skill has no floor') || (has("only a dead character's skill has a floor") && !dead);
    const shown = [
      has('strength has no floor') ? strength : Math.max(0, strength),
      keepsSkill ? skill : Math.max(0, skill),
    ];
    return { dead, text: `${'AB'[side]} ${shown.join(' ')}${dead ? ' dead' : ''}` };
  });
  const gap = Math.abs(a[0] - b[0] + 2 * swing * forStrength);
  const outcome = rows.some(({ dead }) => dead) ? 'death' : gap < 5 ? 'stalemate' : 'undecided';
  return `${rows.map(({ text }) => text).join(' ')} Outcome: ${outcome}`;
}

function innings(faces: string[], target: number, has: Has) {
  let runs = 0;
  while (faces.length > 0 && !(has('player two stops when ahead') && runs > target)) {
    const face = faces.shift();
    if (face === '0' && has('a 0 ends the innings')) break;
    if (face !== 'out') runs += Number(face) || 0;
    else if (faces.shift() !== 'not-out' || has('every appeal succeeds')) break;
  }
  return runs;
}

function topScores(table, [a, b]: number[], has: Has) {
  const slots = [...table];
  const offers = [
    { name: 'A', score: a },
    { name: 'B', score: b },
  ];
  if (
    a === b
      ? has('player two is entered first after a draw')
      : b > a && !has('player one is always entered first')
  )
    offers.reverse();
  for (const offer of offers.slice(0, has('only the winner is entered') ? 1 : 2)) {
    const scores = slots.map(({ score }) => score);
    let slot = scores.indexOf(Math.min(...scores));
    if (has('the last of two lowest is replaced')) slot = scores.lastIndexOf(Math.min(...scores));
    if (has('the last slot is always replaced')) slot = 3;
    if (offer.score > scores[slot] - (has('an equal score enters the table') ? 1 : 0)) slots[slot] = offer;
  }
  const bestFirst = slots.sort((one, other) => other.score - one.score);
  return bestFirst.map(({ name, score }, index) => `${index + 1} ${name} ${score}`).join(' ');
}

function cricket(faces: string[], table, has: Has) {
  const a = innings(faces, Number.POSITIVE_INFINITY, has);
  const b = innings(faces, a, has);
  const lead = Math.abs(a - b);
  const isDraw = lead === 0 && !has('a draw goes to player one');
  const win = `${b > a ? 'B' : 'A'} wins by ${lead} run${lead === 1 ? '' : 's'}.`;
  return `${isDraw ? `It is a draw, with ${a} runs each.` : win} ${topScores(table, [a, b], has)}`;
}

/** What the program prints for a row of the test data. */
export function pupilsProgram({ command, table }, planted?: (typeof faults)[number]): string {
  const has: Has = (fault) => fault === planted;
  const [task, ...words] = command.split(' ');
  const faces = words.at(-1).split(',');
  if (task === 'roll') return roll(Number(words[0]), Number(faces[0]), has);
  if (task === 'characters') return characters(faces.map(Number), has);
  if (task === 'cricket') return cricket(faces, table, has);
  const fighters = words.slice(0, 2).map((word) => word.slice(2).split('/').map(Number));
  return encounter(fighters, faces.map(Number), has);
}
