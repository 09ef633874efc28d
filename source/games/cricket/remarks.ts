import type { BallFace, Verdict } from '../../../machines/cricket/dice.ts';
import type { Innings } from '../../../machines/cricket/innings.ts';
import { at } from '../../../machines/lists.ts';

/** Each @ is replaced with the batter's name. */
const remarks: Readonly<Record<BallFace | Verdict, readonly string[]>> = {
  0: [
    'No run. @ leaves it well alone.',
    'A dot ball, played back to the bowler.',
    'Beaten outside off stump. No run.',
    '@ finds the fielder. Nothing doing.',
  ],
  1: [
    '@ pushes it into the gap for one.',
    'A quick single, and well run.',
    'Tucked off the pads for one.',
    'A thick edge brings @ a single.',
  ],
  2: [
    '@ clips it away and comes back for two.',
    'Two more, out to the deep.',
    'Nicely placed, and they hurry back for two.',
    'A fumble in the covers gives @ two.',
  ],
  4: [
    'Four! @ drives it through the covers.',
    'Cut hard, and away to the rope. Four!',
    'Four! Nobody even moved.',
    '@ sweeps, and that is four all the way.',
  ],
  6: [
    'Six! @ sends it into the pavilion.',
    'Up, up and over the rope. Six!',
    'Six! That one is in the car park.',
    '@ steps out and launches it. Six!',
  ],
  OUT: [
    'Howzat? The whole field goes up against @.',
    'A huge appeal! @ waits for the umpire.',
    'That looked close. They all appeal!',
    'Howzat? All eyes are on the umpire.',
  ],
  'NOT OUT': [
    'Not out, says the umpire. @ bats on.',
    'Not out! @ breathes again.',
    'A shake of the head: not out.',
  ],
  CAUGHT: [
    'Caught! A thin edge, and safely held.',
    'Caught in the deep, just inside the rope!',
    'Straight up in the air, and caught!',
  ],
  LBW: [
    'LBW! Plumb in front of the stumps.',
    'Struck on the pad, and up goes the finger. LBW!',
    'LBW! That was hitting middle.',
  ],
  BOWLED: [
    'Bowled! The bails go flying.',
    'Bowled! Right through the gate.',
    'Middle stump goes over. Bowled!',
  ],
};

/** The remark depends only on the innings and the seed, so a replay repeats it. Consecutive balls never share one. */
export function remarkOn({ name, balls }: Innings, seed: number | null): string {
  const { last } = balls;
  if (!last) return `${name} walks out to bat.`;
  const choices = remarks[last.verdict ?? last.face] ?? [];
  return at(choices, ((seed ?? 0) + balls.length) % choices.length).replace('@', () => name);
}
