import type { AnyMachineSnapshot } from 'xstate';
import { type Die, distinctSides, faceWord, isNumbered } from '../dice/die.ts';
import { emptyHistory, type History } from '../history.ts';
import { InputError, withCommas } from '../input.ts';
import { leadsRoll, type Move } from './game.ts';
import { choicesOnOffer, diceOnOffer, feed, type GamePlan, type Session, startSession } from './session.ts';

// Moves are written as words, such as `4,out,not-out`, both in `--rolls` and in saved games.

/** A longer log would take many seconds and much memory to open. */
export const mostMoves = 100_000;

/** The last log's text is cached, since the next log nearly always differs from it by only one move. */
let latest: { log: History<Move>; text: string } = { log: emptyHistory, text: '' };

const written = (move?: Move) => (move && leadsRoll(move) ? move.word : `${move?.word},`);

/** A save is written at every move, so only the moves that differ from the cached log are converted. */
export function wordsOf({ log }: Session): string {
  const added: string[] = [];
  let [ours, theirs, shared] = [log, latest.log, latest.text.length];
  while (ours !== theirs && ours.length + theirs.length > 0) {
    if (ours.length >= theirs.length) {
      added.push(written(ours.last));
      ours = ours.earlier ?? emptyHistory;
    } else {
      shared -= written(theirs.last).length;
      theirs = theirs.earlier ?? emptyHistory;
    }
  }
  latest = { log, text: latest.text.slice(0, shared) + added.reverse().join('') };
  return latest.text.endsWith(',') ? latest.text.slice(0, -1) : latest.text;
}

const tidied = (list: string) => list.toLowerCase().replace(/\bnot[\s_]*out\b/g, 'not-out');
const aWord = /[^\s,]+/g;

export const splitWords = (list: string): string[] => tidied(list).match(aWord) ?? [];

/** Counting stops just past `mostMoves`, so that an overlong list is refused quickly. */
export function countWords(list: string): number {
  const [text, nextWord] = [tidied(list), new RegExp(aWord)];
  let count = 0;
  while (count <= mostMoves && nextWord.test(text)) count++;
  return count;
}

export function describeFaces(die: Die): string {
  const words = distinctSides(die).map(({ face }) => faceWord(face));
  return `${die.name} has ${isNumbered(die) ? `1 to ${words.length}` : words.join(', ')}`;
}

/** The sentence lists the choices on offer, and is empty if there are none. */
export function describeChoices(session: Session): string {
  const words = choicesOnOffer(session).map((choice) => choice.word + (leadsRoll(choice) ? 'FACE' : ''));
  return words.length > 0 ? `The choices are ${words.join(', ')}.` : '';
}

function whyNot(word: string, session: Session): string {
  const dice = diceOnOffer(session);
  const choices = describeChoices(session);
  if (choices) return `"${word}" is not on offer here. ${choices}`;
  if (dice.length === 0) return `"${word}" is left over: the game had ended. Remove it and the rest.`;
  const hint = dice.length > 1 ? ` ${session.game.picking?.hint}` : '';
  return `"${word}" is not a face here. The ${dice.map(describeFaces).join('; ')}.${hint}`;
}

/** In a game with several dice, any face may be written with its die's name, as `name:face`. */
function namedSide(word: string, dice: readonly Die[]): Move | undefined {
  const [name, face] = word.split(':');
  const die = dice.length > 1 ? dice.find((each) => each.name.toLowerCase() === name) : undefined;
  return die?.sides.find((side) => side.word === face);
}

function parseMove(word: string, session: Session, moves: readonly Move[]): Move {
  const move =
    moves.find((each) => each.word === word && session.state.can(each)) ??
    namedSide(word, diceOnOffer(session));
  if (!move) throw new InputError(whyNot(word, session));
  return move;
}

function feedWord<S extends Session>(session: S, word: string, moves: readonly Move[]): S {
  const lead = session.game.choices.find(
    (choice) => leadsRoll(choice) && word.startsWith(choice.word) && session.state.can(choice),
  );
  if (!lead) return feed(session, parseMove(word, session, moves));
  const [chosen, face] = [feed(session, lead), word.slice(lead.word.length)];
  return face ? feed(chosen, parseMove(face, chosen, moves)) : chosen;
}

/** This replays a game from its start, and checks each word against the rules and the seed. */
export function playWords<Setup, State extends AnyMachineSnapshot>(
  plan: GamePlan<Setup, State>,
  seed: number | null,
  words: readonly string[],
): Session<Setup, State> {
  if (words.length > mostMoves) throw new InputError(`A game has at most ${withCommas(mostMoves)} rolls.`);
  const { game } = plan;
  const moves = [...game.dice.flatMap(({ sides }) => sides), ...game.choices];
  return words.reduce(
    (now, word, index) => {
      try {
        return feedWord(now, word, moves);
      } catch (error) {
        throw error instanceof InputError ? new InputError(`Roll ${index + 1}: ${error.message}`) : error;
      }
    },
    startSession(plan, seed),
  );
}
