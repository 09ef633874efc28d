import { Box } from 'ink';
import type { Shot } from '../../../machines/cricket/dice.ts';
import type { Die } from '../../../machines/dice/die.ts';
import { bestShot, shotChance } from '../../../machines/match/odds.ts';
import { type Match, shotDice, shots } from '../../../machines/match/rules.ts';
import type { Binding } from '../../components/bindings.ts';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { centre } from '../../drawing/columns.ts';
import { drawFaces } from '../../drawing/die.ts';
import type { Size } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { isTall } from '../../screens/game/dice-panel.tsx';
import type { GameView } from '../../screens/game/game-view.ts';
import { percent } from '../../text/phrases.ts';

/** These keys are neighbours on the keyboard, in the order of the shots on screen. None of them types a face. */
export const shotKeys: Readonly<Record<Shot, string>> = { block: 'd', bat: 'f', slog: 'g' };

/** With virtual dice a shot's key plays the shot. With real dice it picks the die, and the face is typed next. */
export function directShots({ play, session }: GameView): Binding {
  const keys = shots.map((shot) => shotKeys[shot]);
  const rolls = session.dice === 'virtual';
  return {
    keys,
    shows: [keys.join(' '), rolls ? 'play' : 'shot'],
    run({ name }) {
      const shot = shots.find((each) => shotKeys[each] === name);
      if (shot) play?.send({ type: 'PICK', die: shotDice[shot] });
      if (rolls) play?.send({ type: 'ROLL' });
    },
  };
}

export const facesOf = ({ sides }: Die) => sides.map(({ face }) => face);

/** The coach's advice is the batting side's chance if it plays this shot. */
const adviceOn = (match: Match, shot: Shot) =>
  `${percent(shotChance(match, shot))}${bestShot(match) === shot ? ' best' : ''}`;

export const adviceInWords = (match: Match) =>
  `Coach, with a tie as half a win: ${shots.map((shot) => `${shotDice[shot].name} ${adviceOn(match, shot)}`).join(', ')}.`;

function labelOf(shot: Shot, isMarked: boolean): string {
  const { name } = shotDice[shot];
  return isMarked ? paint.marked(`❯ ${shotKeys[shot]} ${name}`) : `${paint.accent(shotKeys[shot])} ${name}`;
}

/** The shot's name and key go above its six faces, which are in one row. */
export const drawShotInRow = (shot: Shot) => [labelOf(shot, false), drawFaces(facesOf(shotDice[shot]))];

const shotWidth = 15;

/** The faces go in two rows of three, so that all the shots fit side by side. */
function drawShot(shot: Shot, isMarked: boolean): string[] {
  const three = (from: number) => drawFaces(facesOf(shotDice[shot]).slice(from, from + 3), isMarked);
  return [labelOf(shot, isMarked), three(0), '', three(3)].map((line) => centre(line, shotWidth));
}

interface ShotsProps {
  readonly inHand?: Die;
  /** The match is given here only while the coach is on. */
  readonly coached?: Match;
  readonly keepsCoachRow: boolean;
  readonly hasLegend: boolean;
}

/** The shots take one line in a short window if the legend already shows their faces. */
const isOneLine = (size: Size, hasLegend: boolean) => hasLegend && !isTall(size);

export function Shots({ inHand, coached, keepsCoachRow, hasLegend }: ShotsProps) {
  const size = useSize();
  function draw(shot: Shot): string[] {
    const isMarked = shotDice[shot] === inHand;
    if (isOneLine(size, hasLegend))
      return [labelOf(shot, isMarked) + (coached ? ` ${adviceOn(coached, shot)}` : '')];
    const picture = drawShot(shot, isMarked);
    const advice = coached ? adviceOn(coached, shot) : '';
    return keepsCoachRow ? [...picture, centre(advice, shotWidth)] : picture;
  }
  return (
    <Box justifyContent={isOneLine(size, hasLegend) ? 'space-between' : 'space-around'}>
      {shots.map((shot) => (
        <Picture key={shot} lines={draw(shot)} />
      ))}
    </Box>
  );
}
