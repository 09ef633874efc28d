import {
  type Cup,
  championOf,
  decidedIn,
  fixtureCount,
  putOffAt,
  queueOf,
  stillIn,
} from '../../machines/cup/cup.ts';
import { type Fixture, sideOf } from '../../machines/cup/fixture.ts';
import { battingOrder, headStartIn } from '../../machines/cup/games.ts';
import type { CupPlan } from '../../machines/cup/plan.ts';
import type { Standing, TieBreak } from '../../machines/cup/table.ts';
import { at, otherSide } from '../../machines/lists.ts';
import { capitalised } from '../../machines/names.ts';
import { widthOf } from '../drawing/columns.ts';
import { cutName } from '../drawing/fit.ts';
import { counted } from '../text/phrases.ts';

export const cupTitle = 'The Pavilion Cup';

export const cupHelp = [
  'Each fixture is an ordinary game. Esc leaves it for the cup, and the cup is saved as it goes.',
  'In a league everyone meets once, and the top two play a final. A win is 2 points and a tie 1. Level players are split by run difference, then by their own game, then by lot.',
  'In a knockout the winner goes through, and the draw gives any byes. A tie in a knockout or a final is played again.',
  'A player who is put off plays once the others have. A forfeit gives the other player the win, with no runs.',
];

/** `lines` is the number of players that the round has room for. */
export const roundName = (lines: number) =>
  ({ 1: 'Winner', 2: 'Final', 4: 'Semi-final', 8: 'Quarter-final' })[lines] ?? `Last ${lines}`;

export const stageOf = ({ isLeague, number }: Fixture) =>
  isLeague ? 'League' : roundName(2 ** (Math.floor(Math.log2(number)) + 1));

export const gameName = ({ bowling }: Pick<CupPlan, 'bowling'>) =>
  bowling
    ? `Bowling, ${counted(bowling.overs, 'over')} and ${counted(bowling.wickets, 'wicket')}`
    : 'Dice Cricket';

export const cupName = ({ format, players }: CupPlan) => `${capitalised(format)} of ${players.length}`;
export const progressOf = (cup: Cup) => `${decidedIn(cup).length} of ${fixtureCount(cup)} played`;

/** The two names share the room that the words leave, and a short one lends its spare room to the other. */
function sentence(one: string, verb: string, other: string, end: string, room: number): string {
  const spare = room - widthOf(` ${verb} ${end}`);
  const first = cutName(one, Math.max(Math.ceil(spare / 2), spare - widthOf(other)));
  return `${first} ${verb} ${cutName(other, spare - widthOf(first))}${end}`;
}

/** This gives a fixture's result, or who is to play it. The names are shortened to fit the room. */
export function fixtureInWords(fixture: Fixture, room = Infinity): string {
  const { players, games, winner, isDecided, isForfeit } = fixture;
  const [first, second] = battingOrder(fixture);
  if (!isDecided) return sentence(first.name, 'v', second.name, '', room);
  const side = winner ? sideOf(fixture, winner.name) : 0;
  const [one, other] = [players[side].name, players[otherSide(side)].name];
  if (isForfeit) return sentence(other, 'forfeits to', one, '', room);
  const runs = at(games, games.length - 1);
  return sentence(one, winner ? 'beat' : 'tied with', other, ` ${runs[side]}–${runs[otherSide(side)]}`, room);
}

export function resultInWords(fixture: Fixture): string {
  const ties = fixture.games.length - (fixture.isForfeit ? 0 : 1);
  return `${stageOf(fixture)}: ${fixtureInWords(fixture)}${ties > 0 ? `, after ${counted(ties, 'tie')}` : ''}.`;
}

/** This says what is special about a fixture that is still to be played, with the most pressing first. */
export function notesOn(fixture: Fixture, isBegun: boolean): string {
  const order = battingOrder(fixture);
  const start = headStartIn(order);
  const notes = [
    isBegun && 'This game has begun.',
    fixture.games.length > 0 && 'They tied, so they play again.',
    start && `${order[start.side].name} starts with ${counted(start.runs, 'run')}.`,
    order.every(({ strategy }) => strategy) && 'Two computers play this one out at once.',
  ];
  return notes.filter(Boolean).join(' ') || `${order[0].name} bats first.`;
}

/** Those who play soonest are named, and any who do not fit in the room are counted. */
export function whoWaits(cup: Cup, { players }: Fixture, room = Infinity): string {
  const names = stillIn(cup)
    .filter((player) => !players.includes(player))
    .map((player) => player.name + (putOffAt(cup, player) < 0 ? '' : ' (put off)'));
  const lines = names.map(
    (_, rest) =>
      `Waiting: ${names.slice(0, names.length - rest).join(', ')}${rest ? ` and ${rest} more` : ''}.`,
  );
  return lines.find((line) => widthOf(line) <= room) ?? lines.at(-1) ?? '';
}

export function newsOf(cup: Cup): string {
  const champion = championOf(cup);
  return champion
    ? `${champion.name} wins the Pavilion Cup!`
    : `Next: ${fixtureInWords(at(queueOf(cup), 0))}.`;
}

export const signed = (runs: number) => (runs > 0 ? `+${runs}` : `${runs}`);

export const tableHeadings = ['', '', 'P', 'W', 'T', 'L', 'Runs', 'Pts'];
export const tableAlign = 'rlrrrrrr';

export const tableRow = (
  { player, played, won, tied, runDifference, points }: Standing,
  place: number,
  name = player.name,
) => [place + 1, name, played, won, tied, played - won - tied, signed(runDifference), points];

const reasons: Readonly<Record<TieBreak, string>> = {
  runDifference: 'on run difference',
  ownGame: 'on their own game',
  lot: 'by lot',
};

/** Players who have yet to play are all level, which needs no explaining. */
export const tieBreaksIn = (table: readonly Standing[], room = Infinity) =>
  table.flatMap(({ player, played, splitBy }, place) => {
    const above = table[place - 1];
    return above && splitBy && played + above.played > 0
      ? sentence(above.player.name, 'is above', player.name, ` ${reasons[splitBy]}.`, room)
      : [];
  });
