import { Box } from 'ink';
import { lastSideToBat, lastToBat } from '../../../machines/cricket/innings.ts';
import { at, bothSides } from '../../../machines/lists.ts';
import type { Pairing } from '../../../machines/match/bowling.ts';
import { isChoosingPair } from '../../../machines/match/game.ts';
import { bestMixes } from '../../../machines/match/odds.ts';
import { type Role, roles, sideIn } from '../../../machines/match/opponents.ts';
import { type Match, wicketsFor } from '../../../machines/match/rules.ts';
import { capitalised } from '../../../machines/names.ts';
import { Section } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf } from '../../components/text.tsx';
import { padEnd, padStart, widest, widthOf } from '../../drawing/columns.ts';
import { dieSizes } from '../../drawing/die.ts';
import { atLeast, fitName } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { breakPrompt } from '../../screens/game/break-keys.ts';
import { legendSize } from '../../screens/game/legend.ts';
import type { FaceEntry } from '../../screens/game/use-face-entry.ts';
import { counted, percent } from '../../text/phrases.ts';
import { type Comment, commentRows, LatestComment } from '../cricket/commentary.tsx';
import type { Commentary } from '../cricket/commentator.ts';
import { Ground } from '../cricket/ground.tsx';
import { WormChart } from '../cricket/pitch.tsx';
import { keysFor, playerIn } from './bowling-keys.ts';
import { drawPairs, drawTable, stripRows, tableRows } from './bowling-table.ts';
import { pairInWords } from './bowling-text.ts';
import { ResultPanel } from './review.tsx';
import { type MatchView, tonesOf } from './sidebar.tsx';

interface BowlingPanelProps {
  readonly view: MatchView;
  readonly commentary: Commentary;
  readonly ready: Record<Role, boolean>;
  readonly isCoached: boolean;
}

/** This is the pair whose die is to be rolled, or else the last one played. */
function shownPair(match: Match): Pairing | undefined {
  const { last } = lastToBat(match).balls;
  return match.pair ?? (last?.delivery && { delivery: last.delivery, shot: last.shot });
}

/** The remark opens with the pair. Before the first ball it gives any handicap instead. */
function withPair(comment: Comment, match: Match, entry?: FaceEntry): Comment {
  const pair = shownPair(match);
  if (match.pair) {
    const remark = pairInWords(match.pair) + (entry ? ` Roll the ${entry.die.name} die.` : '');
    return { ...comment, moments: '', remark };
  }
  if (pair) return { ...comment, remark: `${pairInWords(pair)} ${comment.remark}` };
  const [first, second] = match.players;
  const wickets = `${first.name} has ${counted(wicketsFor(match, 0), 'wicket')}, and ${second.name} has ${wicketsFor(match, 1)}.`;
  const { headStart } = match;
  if (headStart)
    return {
      ...comment,
      remark: `${match.players[headStart.side].name} has a head start of ${counted(headStart.runs, 'run')}.`,
    };
  return match.handicap ? { ...comment, remark: wickets } : comment;
}

const Table = ({ match }: { match: Match }) => (
  <Picture lines={drawTable(useSize().width, shownPair(match))} />
);

/** A blank row parts the two innings. */
const bothStripsRows = 2 * stripRows + 1;

/** Both innings are shown once both have begun, if there is room. */
function Pairs({ match, showsBoth }: { match: Match; showsBoth: boolean }) {
  const { width } = useSize();
  const begun = bothSides.filter((side) => match.innings[side].balls.last);
  const sides = showsBoth ? begun : begun.filter((side) => side === lastSideToBat(match));
  return (
    <Picture
      lines={atLeast(
        showsBoth ? bothStripsRows : stripRows,
        sides.flatMap((side) => ['', ...drawPairs(match, side, width)]).slice(1),
      )}
    />
  );
}

/** Each player has a row, which says whether they are ready and never what they chose. */
function Players({ view, ready, isCoached }: Omit<BowlingPanelProps, 'commentary'>) {
  const { width } = useSize();
  const { state } = view.session;
  const match = state.context;
  const isChoosing = isChoosingPair(state);
  const takesKeys = view.play && !breakPrompt(view);
  const mustSwap = (role: Role) => view.play && state.matches('interval') && !playerIn(match, role).strategy;

  function status(role: Role): string {
    if (!isChoosing) return capitalised(shownPair(match)?.[role] ?? '');
    if (mustSwap(role) && !ready[role]) return paint.strong('swap to');
    if (!takesKeys) return '';
    return ready[role] || playerIn(match, role).strategy ? paint.marked('● ready') : paint.faint('choosing');
  }
  function advice(role: Role): string {
    if (!isChoosing) return '';
    const keys = keysFor(role).map((key) => paint.accent(key));
    if (!isCoached) return view.play && !playerIn(match, role).strategy ? keys.join(' ') : '';
    return bestMixes(match)
      [role].map((share, nth) => `${at(keys, nth)} ${padStart(percent(share), 3)}`)
      .join(' ');
  }

  const rest = roles.map(
    (role) => ` ${role === 'shot' ? 'bats ' : 'bowls'}  ${padEnd(status(role), 8)}  ${advice(role)}`,
  );
  const nameWidth = Math.min(
    widest(match.players.map(({ name }) => name)),
    width - Math.max(...rest.map(widthOf)),
  );
  const name = (role: Role) =>
    paintOf(tonesOf(match)[sideIn(match, role)])(fitName(playerIn(match, role).name, nameWidth));
  return <Picture lines={roles.map((role, row) => name(role) + at(rest, row))} />;
}

/** A panel with fewer rows than this leaves the dice their room, and the chart only what is left. */
const roomyRows = 30;
const resultRows = 11;

/** As the panel shrinks it drops the earlier innings' pairs and then the commentary, and keeps the table longest. */
export function BowlingPanel({ view, commentary, ready, isCoached }: BowlingPanelProps) {
  const { height } = useSize();
  const { entry, session } = view;
  const match = session.state.context;
  const isCrowded = height < roomyRows;
  const chart = <WormChart card={match} tones={tonesOf(match)} overs={match.overs} />;
  const ground = { view, commentary, chart, isCrowded };

  if (session.state.matches('result')) {
    const showsPairs = height > resultRows + bothStripsRows;
    return (
      <ResultPanel {...ground} wordRows={resultRows + (showsPairs ? bothStripsRows + 1 : 0)}>
        {showsPairs && <Pairs match={match} showsBoth />}
      </ResultPanel>
    );
  }

  // A legend for a real die takes the players' rows, since the choices are then made.
  const hasPlayers = !entry || !isCrowded;
  const spare =
    height - (entry ? legendSize.height : 1) - tableRows - (hasPlayers ? roles.length : 0) - stripRows;
  const hasComment = spare >= commentRows;
  const showsBoth = spare > commentRows + stripRows;
  const pairRows = showsBoth ? bothStripsRows : stripRows;
  const wordRows = (hasComment ? commentRows : 0) + (hasPlayers ? roles.length : 0) + tableRows + pairRows;
  // Blank rows go between the parts only if a small die, or the legend, still fits above them.
  const gap = wordRows + 2 + (entry ? legendSize.height : dieSizes.small.height) <= height ? 1 : 0;
  return (
    <Ground {...ground} wordRows={wordRows + 2 * gap}>
      <Box flexDirection="column" rowGap={gap}>
        <Section>
          {hasComment && <LatestComment comment={withPair(commentary.latest, match, entry)} />}
          {hasPlayers && <Players view={view} ready={ready} isCoached={isCoached} />}
        </Section>
        <Table match={match} />
        <Pairs match={match} showsBoth={showsBoth} />
      </Box>
    </Ground>
  );
}
