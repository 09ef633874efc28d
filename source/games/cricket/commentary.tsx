import type { Ball } from '../../../machines/cricket/innings.ts';
import { Section } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf, Text, type Tone } from '../../components/text.tsx';
import { padStart, spaces, widest } from '../../drawing/columns.ts';
import { atLeast, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { ballMark } from './pitch.tsx';

/** What is said of one roll. */
export interface Comment {
  /** The ball's number and its batter's colour. Before the first ball there is no ball. */
  readonly number: string;
  readonly tone: Tone;
  readonly ball?: Ball;
  readonly remark: string;
  readonly moments: string;
  readonly position: string;
  /** Whether an innings has just ended. */
  readonly isBreak: boolean;
}

export const commentRows = 2;

const wrapped = (text: string, width: number, tone: Tone) =>
  text ? wrap(text, width).map(paintOf(tone)) : [];

const newsIn = ({ moments, position, tone, isBreak }: Comment, width: number) => [
  ...wrapped(moments, width, tone).map((line) => paint.strong(line)),
  ...wrapped(isBreak ? position : '', width, 'strong'),
];

/** The latest roll. Where not all fits, its news comes first, then the remark on the ball, then the position. */
export function LatestComment({ comment }: { comment: Comment }) {
  const { width } = useSize();
  const news = newsIn(comment, width);
  const remark = wrapped(comment.remark, width, 'plain');
  const hasNews = news.length > 0;
  const all = [...remark, ...(hasNews ? news : wrapped(comment.position, width, 'faint'))];
  const foremost = hasNews ? news : remark;
  return <Picture lines={atLeast(commentRows, all.length <= commentRows ? all : foremost)} />;
}

/** A result has the words of its moments, and no remark. */
export const LastMoments = ({ comment }: { comment: Comment }) => (
  <Picture lines={newsIn(comment, useSize().width)} />
);

/** Past rolls, the newest first, in this many rows. */
export function PastComments({ comments, rows }: { comments: readonly Comment[]; rows: number }) {
  const { width } = useSize();
  const numberWidth = widest(comments.map(({ number }) => number));
  const margin = numberWidth + 5;
  const lines = comments.toReversed().flatMap((comment) => {
    const { number, tone, ball, remark } = comment;
    const label = ball && `${paintOf(tone)(padStart(number, numberWidth))}  ${ballMark(ball)}  `;
    return [...wrapped(remark, width - margin, 'faint'), ...newsIn(comment, width - margin)].map(
      (line, row) => ((row === 0 && label) || spaces(margin)) + line,
    );
  });
  return <Picture lines={atLeast(rows, lines.slice(0, rows))} />;
}

export const CommentaryFeed = ({ comments }: { comments: readonly Comment[] }) => (
  <Section>
    <Text tone="strong">Commentary</Text>
    <PastComments comments={comments} rows={useSize().height - 1} />
  </Section>
);
