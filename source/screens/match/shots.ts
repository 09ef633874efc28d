import type { Die, Shot } from '../../../machines/dice/die.ts';
import { bestShot, shotChance } from '../../../machines/match/odds.ts';
import { type Match, shotDice, shots } from '../../../machines/match/rules.ts';
import { sideBySide } from '../../drawing/columns.ts';
import { entry, paint } from '../../drawing/paint.ts';
import { percent } from '../../text/phrases.ts';

export const facesOf = ({ sides }: Die) => sides.map(({ face }) => face).join(' ');

/** What the coach says of a shot: the chance that it leaves. */
const adviceOn = (match: Match, shot: Shot) =>
  `${percent(shotChance(match, shot), 2)}${bestShot(match) === shot ? ' best' : ''}`;

export const sayAdvice = (match: Match) =>
  `Coach: ${shots.map((shot) => `${shotDice[shot].name} ${adviceOn(match, shot)}`).join(', ')}.`;

/** The shots in one line, for a short window in which the legend has the faces already. */
export const shotLine = (inHand: Die | undefined, coached?: Match) =>
  shots
    .map((shot) =>
      entry(
        `${shotDice[shot].name}${coached ? ` ${adviceOn(coached, shot)}` : ''}`,
        shotDice[shot] === inHand,
      ).trimStart(),
    )
    .join('  ');

/** The three shots side by side, with the coach's figures under them if they are asked for. */
export function shotCards(inHand: Die | undefined, width: number, coached?: Match): string[] {
  const cards = shots.map((shot) => {
    const die = shotDice[shot];
    const isInHand = die === inHand;
    return [
      isInHand ? paint.marked(`❯ ${die.name}`) : die.name,
      (isInHand ? paint.accent : paint.faint)(facesOf(die)),
      ...(coached ? [adviceOn(coached, shot)] : []),
    ];
  });
  return sideBySide(cards, width > 60 ? 6 : 3);
}
