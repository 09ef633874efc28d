import { chanceOfAtLeast } from '../../machines/cricket/odds.ts';
import { isFinished, type Session } from '../../machines/play/session.ts';
import { offerGame, type Slots, type TableAfterGame } from '../../machines/scores/top-scores.ts';
import { table } from '../drawing/columns.ts';
import { whoEntered, winnerOf } from '../narration/cricket.ts';
import { findPaths } from '../storage/paths.ts';
import { readScores } from '../storage/scores.ts';
import { gameTitles, howOften } from '../text/phrases.ts';
import { scoreRows } from '../text/tables.ts';
import { type GameOptions, parseNames, playOut, saveIfAsked } from './play-out.ts';
import { type Report, reportGame } from './report.ts';
import { scoreFields } from './scores.ts';

export const tableAfter = (session: Session<'cricket'>, slots: Slots): TableAfterGame =>
  isFinished(session) ? offerGame(slots, session.state.context.innings) : { slots, entered: [] };

export function reportCricket(session: Session<'cricket'>, after: TableAfterGame, isSaved: boolean): Report {
  const card = session.state.context;
  const players = card.innings.map(({ name, runs, balls }) => ({ name, runs, balls: balls.length }));
  const scorecard = players.map(({ name, runs, balls }) => [
    name,
    runs,
    balls,
    howOften(chanceOfAtLeast(runs)),
  ]);
  const standing = isSaved ? '' : ' Nothing was saved; the table would be:';
  return reportGame(session, {
    heading: `${gameTitles.cricket}: ${session.setup.names.join(' v ')}`,
    json: { players, winner: winnerOf(session, card), ...scoreFields(after.slots) },
    summary: [
      ...table([['Player', 'Runs', 'Balls', 'Chance of as many'], ...scorecard], 'lrrr'),
      '',
      ...(isFinished(session)
        ? [whoEntered(after) + standing, ...scoreRows(after.slots)]
        : ['The game is unfinished.']),
    ],
  });
}

export async function cricket(words: readonly string[], options: GameOptions): Promise<Report> {
  const session = playOut('cricket', { names: parseNames(words) }, options);
  const { slots } = readScores(findPaths(options).scores);
  const saved = await saveIfAsked(session, options);
  return reportCricket(session, saved ?? tableAfter(session, slots), saved !== undefined);
}
