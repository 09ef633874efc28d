import { describe, expect, it } from 'vitest';
import { bowlDie } from '../../machines/cricket/dice.ts';
import { battingTerms } from '../../machines/cricket/result.ts';
import { isFinished, rollTurn } from '../../machines/play/session.ts';
import { ballSlots } from '../../source/games/cricket/pitch.tsx';
import { Working } from '../../source/games/encounter/working.tsx';
import { matchSidebar } from '../../source/games/match/sidebar.tsx';
import { dieIn } from '../../source/screens/game/dice-panel.tsx';
import { Charts } from '../../source/screens/records/card.tsx';
import { draw } from '../components/draw.tsx';
import { cricketPlan, encounterPlan, matchPlan, played, start } from '../machines/support/games.ts';

const viewOf = (session, awaited?) => ({
  session,
  pending: session,
  spins: 0,
  entry: awaited && { die: awaited },
});

it.each([7, 8, 9])(
  "sudden death's working keeps its columns apart in the smallest window, seed %i",
  (seed) => {
    let session = start(encounterPlan('22/14', '20/11', true), 'virtual', seed);
    while (!isFinished(session)) {
      session = rollTurn(session);
      const [, ...rows] = draw(<Working {...session.state.context} />, 46, 10);
      expect(rows.map((row) => row.split(/ {2,}/).length)).toEqual([3, 3, 3, 3]);
      expect(rows.join()).not.toContain('…');
      expect(rows[1]).toMatch(/÷.*÷/);
    }
  },
);

it.each([1, 2, 3, 4, 5, 6])(
  'the charts of %i innings are short, and say what their figures are',
  (innings) => {
    const card = {
      form: { players: [{ name: 'Asha', form: Array(innings).fill(51) }], terms: battingTerms },
      histogram: { title: 'Innings', bars: [{ label: '50', value: innings }] },
    };
    for (const width of [76, 148]) {
      const rows = draw(<Charts card={card} />, width, 45);
      expect(rows).toHaveLength(14);
      expect(rows.slice(-2).join('\n')).toMatch(/1st innings.*\n +51 runs/);
    }
  },
);

describe.each([
  ['classic cricket', played(cricketPlan, '6 out bowled')],
  ['a match', played(matchPlan({ overs: 1, wickets: 2 }), '6 6 6 6 6 6')],
])('between the innings of %s', (_, session) => {
  const diceIn = (view) => ballSlots(view).map((slot) => dieIn(slot, view));

  it('a rolled die is named as the last ball', () => {
    expect(diceIn(viewOf(session))[0].label).toBe('Last ball');
  });

  it('a real die is blank for the new side', () => {
    expect(diceIn(viewOf(session, bowlDie)).map(({ face }) => face)).toEqual([undefined]);
  });
});

it('the scoreboard gives the score at each wicket', () => {
  const session = played(matchPlan({ overs: 2, wickets: 3 }), '6 out bowled out lbw');
  expect(draw(matchSidebar(viewOf(session)).body, 25, 24).join('\n')).toContain('Score at each wicket\n6, 6');
});
