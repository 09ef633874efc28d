import type { BallFace, Delivery, Shot } from '../../../machines/cricket/dice.ts';
import type { Ball } from '../../../machines/cricket/innings.ts';
import { ballsPerOver } from '../../../machines/cricket/tally.ts';
import { toArray } from '../../../machines/history.ts';
import { otherSide, type Side } from '../../../machines/lists.ts';
import { deliveries, dieFor, effectOf, type Pairing } from '../../../machines/match/bowling.ts';
import type { Role } from '../../../machines/match/opponents.ts';
import { type Match, shots } from '../../../machines/match/rules.ts';
import { capitalised } from '../../../machines/names.ts';
import { paintOf } from '../../components/text.tsx';
import { padEnd, table, widest } from '../../drawing/columns.ts';
import { fitName } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { ballMark } from '../cricket/pitch.tsx';
import { choiceKeys } from './bowling-keys.ts';
import { tonesOf } from './sidebar.tsx';

export const labelOf = (option: Shot | Delivery) =>
  `${paint.accent(choiceKeys[option])} ${capitalised(option)}`;

export const tableRows = 1 + shots.length;

function tableWith(out: string, marked?: Pairing): string[] {
  function cell(pair: Pairing): string {
    const isMarked = pair.shot === marked?.shot && pair.delivery === marked.delivery;
    const tone = effectOf(pair) === 'feeds' ? paint.accent : String;
    const face = (each: BallFace) => (each === 'OUT' ? paint.alarm(out) : tone(`${each}`));
    const faces = dieFor(pair)
      .sides.map((side) => face(side.face))
      .join(' ');
    return isMarked ? paint.marked('❯') + paint.strong(faces) : ` ${faces}`;
  }
  const corner = out === 'OUT' ? '' : paint.faint(`${out}: OUT`);
  const rows = shots.map((shot) => [
    labelOf(shot),
    ...deliveries.map((delivery) => cell({ delivery, shot })),
  ]);
  return table([[corner, ...deliveries.map((each) => ` ${labelOf(each)}`)], ...rows], '', 1);
}

/** The marked pair is one that both sides have shown. Where the table is too wide, OUT is written as X. */
export function drawTable(width: number, marked?: Pairing): string[] {
  const full = tableWith('OUT', marked);
  return widest(full) <= width ? full : tableWith('X', marked);
}

export const stripRows = 3;
const leastLabelWidth = 8;
const wholeWordWidth = 'Bouncer '.length;

/**
 * An innings' pairs go in three rows: the bowler's choices, the batter's, and the runs. A choice is its key, or its
 * whole name if there is room. The names start too much alike to be shortened. The choice that won its pair stands out.
 */
export function drawPairs(match: Match, batting: Side, width: number): string[] {
  const balls = toArray(match.innings[batting].balls);
  const widthWith = (cell: number) => match.overs * (ballsPerOver * cell + 1);
  const cellWidth = [wholeWordWidth, 2].find((cell) => widthWith(cell) + leastLabelWidth <= width) ?? 1;
  const room = width - widthWith(cellWidth);
  const nameWidth = Math.min(room, Math.max(4, widest(match.players.map(({ name }) => name))));
  const roleWidth = room > nameWidth + ' bowls'.length ? ' bowls '.length : 0;
  const row = (label: string, cellOf: (ball: Ball) => string | undefined) =>
    padEnd(label, nameWidth + roleWidth) +
    balls
      .map((ball, nth) => (nth % ballsPerOver === 0 ? ' ' : '') + padEnd(cellOf(ball) ?? '', cellWidth))
      .join('');
  function choices(side: Side, role: Role, verb: string): string {
    const name = paintOf(tonesOf(match)[side])(fitName(match.players[side].name, nameWidth));
    return row(name + (roleWidth ? paint.faint(` ${verb}`) : ''), ({ shot, delivery }) => {
      if (!delivery) return undefined;
      const option = { shot, delivery }[role];
      const text = cellWidth === wholeWordWidth ? capitalised(option) : choiceKeys[option];
      return effectOf({ shot, delivery }) === (role === 'shot' ? 'feeds' : 'beats')
        ? paint.marked(text)
        : text;
    });
  }
  return [
    choices(otherSide(batting), 'delivery', 'bowls'),
    choices(batting, 'shot', 'bats'),
    row(paint.faint('runs'), ballMark),
  ];
}
