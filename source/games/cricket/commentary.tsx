import { Box } from 'ink';
import type { Ball } from '../../../machines/cricket/innings.ts';
import { Notes } from '../../components/notes.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf, type Tone } from '../../components/text.tsx';
import { padStart, spaces, widest } from '../../drawing/columns.ts';
import { atLeast, type Block, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { ballMark } from './pitch.tsx';

/** A comment holds everything that the commentary says about one roll. */
export interface Comment {
  /** `number` is the ball's number, drawn in its batter's colour. The comment before the first ball has none. */
  readonly number: string;
  readonly tone: Tone;
  readonly ball?: Ball;
  readonly remark: string;
  readonly moments: string;
  readonly position: string;
  /** A break is the moment when an innings has just ended. */
  readonly isBreak: boolean;
}

export const commentRows = 2;

const wrapped = (text: string, width: number, tone: Tone) =>
  text ? wrap(text, width).map(paintOf(tone)) : [];

const newsIn = ({ moments, position, tone, isBreak }: Comment, width: number) => [
  ...wrapped(moments, width, tone).map((line) => paint.strong(line)),
  ...wrapped(isBreak ? position : '', width, 'strong'),
];

/** If the whole comment does not fit, its news is kept first, then the remark, and then the position. */
export function LatestComment({ comment }: { comment: Comment }) {
  const { width } = useSize();
  const news = newsIn(comment, width);
  const remark = wrapped(comment.remark, width, 'plain');
  const hasNews = news.length > 0;
  const all = [...remark, ...(hasNews ? news : wrapped(comment.position, width, 'faint'))];
  const foremost = hasNews ? news : remark;
  return <Picture lines={atLeast(commentRows, all.length <= commentRows ? all : foremost)} />;
}

/** At the result, only the last roll's moments are shown, and its remark is left out. */
export const LastMoments = ({ comment }: { comment: Comment }) => (
  <Picture lines={newsIn(comment, useSize().width)} />
);

/** The newest comment comes first. */
function pastLines(comments: readonly Comment[], width: number): string[] {
  const numberWidth = widest(comments.map(({ number }) => number));
  const margin = numberWidth + 5;
  return comments.toReversed().flatMap((comment) => {
    const { number, tone, ball, remark } = comment;
    const label = ball && `${paintOf(tone)(padStart(number, numberWidth))}  ${ballMark(ball)}  `;
    return [...wrapped(remark, width - margin, 'faint'), ...newsIn(comment, width - margin)].map(
      (line, row) => ((row === 0 && label) || spaces(margin)) + line,
    );
  });
}

export const PastComments = ({ comments, rows }: { comments: readonly Comment[]; rows: number }) => (
  <Picture lines={atLeast(rows, pastLines(comments, useSize().width).slice(0, rows))} />
);

/** The rules fill the bottom of the panel until the commentary needs those rows. */
export function CommentaryFeed({ recent, help }: { recent(count: number): readonly Comment[]; help: Block }) {
  const { width, height } = useSize();
  const feed = [paint.strong('Commentary'), ...pastLines(recent(height), width)].slice(0, height);
  return (
    <>
      <Picture lines={feed} />
      <Box flexGrow={1} />
      <Notes paragraphs={help} rows={height - feed.length - 2} />
    </>
  );
}
