import { Box } from 'ink';
import type { Shot } from '../../../machines/cricket/dice.ts';
import type { Die } from '../../../machines/dice/die.ts';
import { bestShot, shotChance } from '../../../machines/match/odds.ts';
import { type Match, shotDice, shots } from '../../../machines/match/rules.ts';
import { useSize } from '../../components/size.ts';
import { Text } from '../../components/text.tsx';
import { isTall } from '../../screens/game/dice-panel.tsx';
import { percent } from '../../text/phrases.ts';

export const facesOf = ({ sides }: Die) => sides.map(({ face }) => face).join(' ');

/** What the coach says of a shot: the chance that it leaves. */
const adviceOn = (match: Match, shot: Shot) =>
  `${percent(shotChance(match, shot), 2)}${bestShot(match) === shot ? ' best' : ''}`;

export const adviceInWords = (match: Match) =>
  `Coach: ${shots.map((shot) => `${shotDice[shot].name} ${adviceOn(match, shot)}`).join(', ')}.`;

interface ShotsProps {
  readonly inHand?: Die;
  /** The position, if the coach's figures are asked for. */
  readonly coached?: Match;
  readonly keepsCoachRow: boolean;
  readonly hasLegend: boolean;
}

/** The three shots side by side. In a short window where the legend has the faces already, they take one line. */
export function Shots({ inHand, coached, keepsCoachRow, hasLegend }: ShotsProps) {
  const size = useSize();
  const isOneLine = hasLegend && !isTall(size);
  return (
    <Box columnGap={isOneLine ? 2 : size.width > 60 ? 6 : 3}>
      {shots.map((shot) => {
        const die = shotDice[shot];
        const advice = coached ? adviceOn(coached, shot) : '';
        const name = die === inHand ? `❯ ${die.name}` : die.name;
        return (
          <Box key={shot} flexDirection="column" flexShrink={0}>
            <Text tone={die === inHand ? 'marked' : 'plain'}>
              {isOneLine ? `${name} ${advice}`.trim() : name}
            </Text>
            {!isOneLine && <Text tone={die === inHand ? 'accent' : 'faint'}>{facesOf(die)}</Text>}
            {!isOneLine && keepsCoachRow && <Text>{advice || ' '}</Text>}
          </Box>
        );
      })}
    </Box>
  );
}
