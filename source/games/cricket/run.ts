import { type CricketSession, cricket } from '../../../machines/cricket/game.ts';
import { chanceOfAtLeast } from '../../../machines/cricket/odds.ts';
import { offerGame } from '../../../machines/cricket/offers.ts';
import type { Save } from '../../../machines/play/save.ts';
import { isFinished } from '../../../machines/play/session.ts';
import type { Slots, TableAfterGame } from '../../../machines/scores/top-scores.ts';
import { type GameOptions, parseNames, playOut, saveIfAsked } from '../../commands/play-out.ts';
import { type Report, reportGame } from '../../commands/report.ts';
import { scoreFields } from '../../commands/scores.ts';
import { table } from '../../drawing/columns.ts';
import type { Options } from '../../options.ts';
import { findPaths } from '../../storage/paths.ts';
import { readScores } from '../../storage/scores.ts';
import { howOften } from '../../text/phrases.ts';
import { scoreRows } from '../../text/tables.ts';
import { cricketText, whoEntered, winnerOf } from './text.ts';

const tableAfter = (session: CricketSession, slots: Slots): TableAfterGame =>
  isFinished(session) ? offerGame(slots, session.state.context.innings) : { slots, entered: [] };

function reportCricket(session: CricketSession, after: TableAfterGame, isSaved: boolean): Report {
  const card = session.state.context;
  const players = card.innings.map(({ name, runs, balls }) => ({ name, runs, balls: balls.length }));
  const scorecard = players.map(({ name, runs, balls }) => [
    name,
    runs,
    balls,
    howOften(chanceOfAtLeast(runs)),
  ]);
  const standing = isSaved ? '' : ' Nothing was saved; the table would be:';
  return reportGame(cricketText, session, {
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

export function reportSaved(session: CricketSession, { table }: Save, options: Options): Report {
  const after = table ?? tableAfter(session, readScores(findPaths(options).scores).slots);
  return reportCricket(session, after, table !== undefined);
}

export async function runCricket(words: readonly string[], options: GameOptions): Promise<Report> {
  const session = playOut(cricket, { names: parseNames(words) }, options);
  const { slots } = readScores(findPaths(options).scores);
  const saved = await saveIfAsked(session, options);
  return reportCricket(session, saved ?? tableAfter(session, slots), saved !== undefined);
}
