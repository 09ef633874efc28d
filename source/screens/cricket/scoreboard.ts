import type { Innings } from '../../../machines/cricket/innings.ts';
import { mapPair, type Side } from '../../../machines/lists.ts';
import { isFinished } from '../../../machines/play/session.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { chanceBars, type NamedChance } from '../../drawing/bars.ts';
import { textToFill } from '../../drawing/big-text.ts';
import { centre, spaces, widthOf } from '../../drawing/columns.ts';
import { type Block, cutName, spread, stack } from '../../drawing/fit.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';
import { percent } from '../../text/phrases.ts';
import type { CricketStage } from './pitch.ts';

interface ScoreboardParts {
  /** The innings whose score is in large figures. */
  readonly inView: Innings;
  /** An innings in large figures, and on its own line. */
  large(innings: Innings): string;
  small(innings: Innings): string;
  /** What the chase needs, if anything. */
  readonly needs: string;
  /** None while they are still being worked out. */
  readonly chances: readonly NamedChance[];
  /** What stands above the chances, and below. */
  middle?(width: number): Block;
  bottom?(width: number): Block;
}

/** The sidebar of both kinds of cricket. */
export function scoreboard({ session }: CricketStage, parts: ScoreboardParts): Sidebar {
  const { inView, large, small, needs, chances } = parts;
  const { innings, batting } = session.state.context;
  const colour = sidePaints[inView === innings[0] ? 0 : 1];
  const named = (side: Side, name: string) =>
    `${side === batting && !isFinished(session) ? '▸' : ' '} ${sidePaints[side](name)}`;
  return {
    title: 'Scoreboard',
    draw: ({ width, height }) =>
      stack(height, [
        textToFill(large(inView), { width, height }).map((line) => centre(colour(line), width)),
        [
          ...mapPair(innings, (each, side) => spread(named(side, each.name), small(each), width)),
          spaces(Math.min(2, width - needs.length)) + paint.strong(needs),
        ],
        parts.middle?.(width) ?? [],
        [
          paint.faint('Chance to win'),
          ...(chances.length > 0 ? chanceBars(chances, width) : ['working it out…']),
        ],
        parts.bottom?.(width) ?? [],
      ]),
    strip(width) {
      const short = (name: string) => cutName(name, Math.floor(width / 6));
      const scores = mapPair(
        innings,
        (each, side) => `${named(side, short(each.name)).trimStart()} ${small(each).trim()}`,
      );
      const odds = chances.map(([name, chance]) => `${short(name)} ${percent(chance)}`);
      const line = (shown: string[]) => [needs, shown.join(', ')].filter(Boolean).join('; ');
      return [
        scores.join('   '),
        widthOf(line(odds)) <= width ? line(odds) : line(odds.slice(batting, batting + 1)),
      ];
    },
  };
}
