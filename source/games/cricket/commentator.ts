import type { AnyMachineSnapshot } from 'xstate';
import { lastSideToBat, type Scorecard } from '../../../machines/cricket/innings.ts';
import { type BigMoment, heroOf, type Moment } from '../../../machines/cricket/moments.ts';
import type { Pair } from '../../../machines/lists.ts';
import type { Bests } from '../../../machines/play/bests.ts';
import { isRoll } from '../../../machines/play/game.ts';
import { isAtRest, isGame, type Session, stepsSince } from '../../../machines/play/session.ts';
import type { Tone } from '../../components/text.tsx';
import { useFlourish } from '../../screens/game/flourish.tsx';
import type { Comment } from './commentary.tsx';
import { bannerFor, isRecord, momentsInWords } from './moment-words.ts';
import { remarkOn } from './remarks.ts';

type Cricketing<Card> = AnyMachineSnapshot & { readonly context: Card };

/** Classic cricket and the match share their commentary, and a commentator supplies the parts that differ. */
export interface Commentator<Card extends Scorecard, State extends Cricketing<Card>> {
  moments(card: Card, bests: Bests): Moment[];
  bigMoment(card: Card, bests: Bests): BigMoment | undefined;
  position(state: State, bests: Bests): string;
  ballNumber(nth: number): string;
  tones(card: Card): Pair<Tone>;
}

export interface Commentary {
  readonly latest: Comment;
  /** This gives the last `count` comments, oldest first. */
  recent(count: number): Comment[];
  /** A screen reader hears these lines as well as the moves. */
  readonly spoken: readonly string[];
  readonly banner?: { readonly word: string; readonly tone: Tone; readonly at: Session };
}

export function useCommentary<Setup, Card extends Scorecard, State extends Cricketing<Card>>(
  session: Session<Setup, State>,
  commentator: Commentator<Card, State>,
): Commentary {
  const { bests, celebrated } = useFlourish();

  function commentOn(step: Session<Setup, State>): Comment {
    const card: Card = step.state.context;
    const innings = card.innings[lastSideToBat(card)];
    return {
      number: innings.balls.last ? commentator.ballNumber(innings.balls.length) : '',
      tone: commentator.tones(card)[lastSideToBat(card)],
      ball: innings.balls.last,
      remark: remarkOn(innings, step.seed),
      moments: momentsInWords(commentator.moments(card, bests), card, bests),
      position: commentator.position(step.state, bests),
      isBreak: isAtRest(step),
    };
  }

  function bannerAt(at: Session<Setup, State>) {
    const card: Card = at.state.context;
    const moment = commentator.bigMoment(card, bests);
    return (
      moment && { word: bannerFor(moment, card), tone: commentator.tones(card)[heroOf(moment, card)], at }
    );
  }

  const card: Card = session.state.context;
  const latest = commentOn(session);
  const records = momentsInWords(commentator.moments(card, bests).filter(isRecord), card, bests);
  return {
    latest,
    recent: (count) =>
      // A roll may have a choice before it, which gets no comment of its own.
      stepsSince(session, session.log.length - 2 * count)
        .filter(({ log: { last } }) => !last || isRoll(last))
        .slice(-count)
        .map(commentOn),
    spoken: [records, latest.isBreak ? '' : latest.position],
    banner: celebrated && isGame(celebrated, session.game) ? bannerAt(celebrated) : undefined,
  };
}
