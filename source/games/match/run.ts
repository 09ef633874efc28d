import { InputError } from '../../../machines/input.ts';
import { mapPair, type Pair } from '../../../machines/lists.ts';
import { type MatchSession, match } from '../../../machines/match/game.ts';
import { type Format, type Strategy, strategiesFor } from '../../../machines/match/rules.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { type GameOptions, parseNames, playOut, saveIfAsked } from '../../commands/play-out.ts';
import { type Report, reportGame } from '../../commands/report.ts';
import { table } from '../../drawing/columns.ts';
import { winnerOf } from '../cricket/text.ts';
import { habitsInWords } from './bowling-text.ts';
import { type FormatOptions, formatFields, parseFormat } from './options.ts';
import { formatName, matchScore, matchText } from './text.ts';

interface MatchOptions extends GameOptions, FormatOptions {
  readonly play: string;
}

/** If only one strategy is given, both sides use it. */
function parseStrategies(text: string, format: Format): Pair<Strategy> {
  const strategies = strategiesFor(format);
  const named = text.split(',').map((word) => strategies.find((each) => each === word.trim().toLowerCase()));
  const [first] = named;
  const second = named.at(-1);
  if (first && second && named.length <= 2) return [first, second];
  const listed = `${strategies.slice(0, -1).join(', ')} or ${strategies.at(-1)}`;
  throw new InputError(
    `--play takes ${listed} for each side, as in ${strategies[0]},perfect; not "${text}".`,
  );
}

export function reportMatch(session: MatchSession): Report {
  const card = session.state.context;
  const { innings } = card;
  const sides = card.players.map(({ name, strategy }) => (strategy ? `${name} (${strategy})` : name));
  return reportGame(matchText, session, {
    heading: `${sides.join(' v ')}, ${formatName(card)}`,
    json: {
      ...formatFields(card),
      players: innings.map(({ name, runs, wickets, balls }) => ({
        name,
        runs,
        wickets,
        balls: balls.length,
      })),
      winner: winnerOf(session, card),
    },
    summary: table(
      innings.map((each) => [each.name, matchScore(card, each)]),
      'lr',
    ).concat(isFinished(session) ? habitsInWords(session) : 'The match is unfinished.'),
  });
}

export async function runMatch(words: readonly string[], options: MatchOptions): Promise<Report> {
  const { rolls } = options;
  const format = parseFormat(options);
  const styles = parseStrategies(options.play, format);
  const players = mapPair(parseNames(words), (name, side) =>
    rolls === undefined ? { name, strategy: styles[side] } : { name },
  );
  const session = playOut(match, { ...format, players }, options);
  await saveIfAsked(session, options);
  return reportMatch(session);
}
