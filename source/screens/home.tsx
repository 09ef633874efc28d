import { type Destination, MenuScreen } from '../components/menu-screen.tsx';
import { textToFill } from '../drawing/big-text.ts';
import { centre } from '../drawing/columns.ts';
import type { Size } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { gameTitles } from '../text/phrases.ts';
import { useTopScores } from './cricket/use-top-scores.ts';
import { helpText } from './help-text.ts';

const entries: readonly Destination[] = [
  [
    gameTitles.cricket,
    'The classic for two players: bat until you are out, and make the top scores.',
    { type: 'CRICKET' },
  ],
  [gameTitles.match, 'Block, bat or slog, against a friend or a perfect opponent.', { type: 'MATCH' }],
  [
    gameTitles.roller,
    'Throw a 4, 6 or 12 sided die, and watch the histogram fill.',
    { type: 'PLAY', plan: { kind: 'roller', setup: undefined, dice: 'virtual' } },
  ],
  [
    gameTitles.characters,
    'Roll the strength and skill of two characters, or browse the roster.',
    { type: 'CHARACTERS' },
  ],
  [
    gameTitles.encounter,
    'Two characters fight, with the working and the exact odds shown.',
    { type: 'ENCOUNTER' },
  ],
  ['Resume or replay', 'Go on with an unfinished game, or step through a finished one.', { type: 'SAVES' }],
  ['Quit', 'Leave the pavilion.', { type: 'QUIT' }],
];

function banner(room: Size): string[] {
  const title = textToFill('DICE PAVILION', room).map((line) => paint.accent(line));
  const gap = title.length > 3 ? [''] : [];
  return [...title, ...gap, paint.faint('Classic dice games, with the exact odds')].map((line) =>
    centre(line, room.width),
  );
}

export function Home() {
  const { sidebar, notices } = useTopScores();
  return (
    <MenuScreen
      crumbs={[]}
      title="Home"
      help={helpText.home}
      sidebar={sidebar}
      notices={notices}
      banner={banner}
      back={{ keys: ['escape'] }}
      entries={entries}
    />
  );
}
