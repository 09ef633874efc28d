import { describe, expect, it } from 'vitest';
import { match } from '../../machines/match/game.ts';
import { shotKeys } from '../../source/games/match/shots.tsx';
import { keyFor } from '../../source/screens/game/legend.ts';
import { key } from '../support/pty.mjs';
import { scratch, shippedScores } from '../support/scratch.ts';
import { isSoak } from '../support/soak.ts';
import { into, openApp, panelText } from './app.ts';

describe('a limited-overs match', () => {
  it('without bowling, starts from the defaults with Enter alone', async () => {
    const app = await openApp(scratch(), ['--seed', '1']);
    const screen = await app.press('m3\r\r\r\r', 'won the toss and bats first', '30 balls');
    expect(screen).toMatch(/Computer +\d+\/\d/);
  });

  it('is played by two with real dice, scored as cricket is, and reviewed', async () => {
    const folder = scratch({ 'HiScores.txt': shippedScores });
    const app = await openApp(folder);
    await app.press(
      into.realShootOut,
      '❯ f Bat',
      /▐0▌▐0▌▐0▌ +▐0▌▐1▌▐2▌ +▐4▌▐4▌▐6▌/,
      /▐1▌▐1▌▐2▌ +▐4▌▐6▌▐OUT▌ +▐6▌▐OUT▌▐OUT▌/,
      /Asha .* 4\d%/,
    );
    await app.press('h', '49% best');
    await app.press(key.right, '❯ g Slog', /1 4 +4 +4/, /3 5 +OUT +o/);
    await app.press('0', 'No such face on the Slog');
    await app.press(
      `6ol${key.left}${key.left}211`,
      /Asha +10\/1 \(0.5\)/,
      /This over +6 W 2 1 1/,
      /Runs an over +12/,
      /each wicket.*\n.*│ 6 /,
    );
    await app.press(`${key.right}o`, 'Appeal against Asha');
    await app.press('n', 'Innings break', /Target +11/, 'needs 11 from 6 balls', /Needed an over +11/);
    const screen = await app.press('66', 'Ben wins by 2 wickets with 4 balls left', /Chance .* Ben/);
    expect(panelText(screen)).toMatch(
      /Dice Choices Asha 10 (very )?unlucky worse Ben 12 (very )?lucky better Asha, ball \d: \w+ was better than Block/,
    );
    await app.press('u', 'needs 5 from 5 balls');
    await app.press('6r', 'Ben batting', 'Ben bats first');
    expect(folder.read('HiScores.txt')).toBe(shippedScores);
  });

  it('lets the computer bat by itself, and a key skip ahead, to the innings that the command plays', async () => {
    const folder = scratch();
    const [{ runs, wickets }] = folder.json('match', '--seed', '11').players;
    const app = await openApp(folder, ['--seed', '11']);
    await app.press('m31Asha\r31', /Computer +\d+\/\d \((?!0\.[01])/);
    expect(await app.press(key.enter, 'Innings break')).toMatch(
      new RegExp(`Computer +${runs}${wickets === 3 ? ' all out' : `/${wickets}`}`),
    );
  });

  it("rolls the computer's dice even with real ones, and never undoes them", async () => {
    const app = await openApp(scratch(), ['--seed', '11']);
    await app.press('m42Asha\r32\r', 'Innings break', 'seed 11');
    await app.press('0', 'u undo');
    await app.press('uu', 'Innings break', 'That key does nothing here');
  });

  it.each([
    ['21\r', 'Overs must be a whole number from 1 to 20'],
    ['20\r0\r', 'Wickets must be a whole number from 1 to'],
  ])('refuses a format out of range', async (keys, why) => {
    const app = await openApp(scratch());
    expect(panelText(await app.press(`m6${keys}`, 'not "'))).toContain(why);
  });

  it.runIf(isSoak)('has room at 80×24 for the longest chase, and tells like names apart', async () => {
    const app = await openApp(scratch(), [], { hasPlainNode: true });
    await app.press(
      `m53Alexandria Ray\rAlexandria Roy\r22${'6'.repeat(17)}${'ol'.repeat(10)}`,
      'Innings break',
      '%',
    );
    expect(app.screen).toContain('needs 103 from 120 balls');
    expect(app.screen).toMatch(/….*Ray [■·]+.*\n.*….*Roy [■·]+/);
  });

  it("offers the person's name again, and never the computer's", async () => {
    const app = await openApp(scratch());
    await app.press(`m31Asha\r31${key.esc}m33`, 'Enter keeps Asha');
    expect(await app.press('\r', '❯ Player two')).toContain('Left empty, it');
  });

  it('takes keys while the largest match is being solved', async () => {
    const app = await openApp(scratch(), [], { hasPlainNode: true });
    await app.press('m53Asha\rBen\r224', /Asha +4\/0/, /Asha .* \d+%/);
    expect(app.output.indexOf('4/0 (0.1)')).toBeLessThan(app.output.search(/\d%/));
  });
});

const still = ['--no-animation'];

/** The colour in which some words are first drawn, as its number in the terminal's palette. */
function colourOf(app, words: string) {
  const rows = app.screen.split('\n');
  const row = rows.findIndex((line) => line.includes(words));
  return app.emulator.buffer.active.getLine(row).getCell(rows[row].indexOf(words)).getFgColor();
}
const [red, green, magenta, cyan] = [1, 2, 5, 6];

describe("a shot's own key", () => {
  it('plays it with virtual dice, and hears its appeal', async () => {
    const folder = scratch();
    const app = await openApp(folder, ['--seed', '11', ...still]);
    await app.press('m33Asha\rBen\r21', 'd f g play');
    await app.press(`df${'g'.repeat(12)}q`);
    await app.exited;
    const rolls = folder.json('replay').rolls.split(',');
    expect(rolls).toHaveLength(14);
    expect(rolls.join()).toMatch(/^block:\d,\w+,.*slog:out,(not-out|caught|lbw|bowled)/);
  });

  it('picks it with real dice, and is no key of a face', async () => {
    const folder = scratch();
    const app = await openApp(folder, still);
    await app.press(`${into.realShootOut}g6d1f4`, /Asha +11\/0/);
    expect(folder.json('replay').rolls).toBe('slog:6,block:1,4');
    const faceKeys = match.dice.flatMap(({ sides }) => sides.map(keyFor));
    expect(Object.values(shotKeys).filter((each) => faceKeys.includes(each))).toEqual([]);
  });
});

describe("a match's scoreboard", () => {
  it("speaks of the last ball's appeal in either innings, and never of 0 balls", async () => {
    const app = await openApp(scratch(), still);
    await app.press(`${into.realShootOut}66666o`, 'Appeal against Asha', 'appeal on the last ball');
    const screen = await app.press('n00000o', 'Appeal against Ben', 'appeal on the last ball');
    expect(screen).not.toContain('0 balls');
  });

  it('keeps win, tie and loss apart, and luck apart from choices', async () => {
    const app = await openApp(scratch(), still);
    const keys = `${into.realShootOut}666666\r66666`;
    await app.press(keys, 'Only a tie is left: 6 from 1 ball', /Asha .* 67%/, /Ben .* 0%/, /tie .* 33%/);
    const screen = await app.press('6', 'It is a tie', 'The scores are level!', /Ben +36 +fair +equal/);
    expect(screen).toContain('Slog was better than Bat.');
  });

  it("shows the new side's figures at the innings break, and says who is all out", async () => {
    const app = await openApp(scratch(), still);
    const screen = await app.press(`${into.realShootOut}64olol`, 'Innings break', /Asha +10 all out/);
    expect(screen).toMatch(/Runs an over +-.*\n.*This over +-/);
    expect(screen).toMatch(/Score at each wicket.*\n.*none yet/);
    expect(screen).toContain('Asha made 10 all out. Ben needs 11 to win.');
    await app.press('000066', 'Ben wins by 2 wickets off the last ball', 'Ben hits the winning run!');
  });
});

describe('a match against the computer', () => {
  const chasing = 'm42Asha\r32\r';

  it("charts the person's chance, and keeps each colour through a rematch", async () => {
    const app = await openApp(scratch(), ['--seed', '11', ...still]);
    await app.press(chasing, 'needs 13 from 6 balls');
    const screen = await app.press('666', 'Asha wins by 2 wickets with 3 balls left', /Chance .* Asha/);
    expect(screen).toMatch(/100% ┤ +[⠁-⣿]+ ?│/);
    expect([colourOf(app, 'Asha wins'), colourOf(app, 'Asha  '), colourOf(app, 'Computer  ')]).toEqual([
      green,
      cyan,
      magenta,
    ]);
    await app.press('r', 'Asha batting');
    expect([colourOf(app, '▸ Asha'), colourOf(app, 'Computer  ')]).toEqual([cyan, magenta]);
  });

  it('says that a loss is one, in red', async () => {
    const app = await openApp(scratch(), ['--seed', '11', ...still]);
    await app.press(chasing, 'Innings break');
    await app.press('olol', 'Asha loses. Computer wins by 12 runs.');
    expect(colourOf(app, 'Asha loses')).toBe(red);
  });
});

describe('a large window', () => {
  it('gains the scorecard and the past commentary', async () => {
    const app = await openApp(scratch(), still, { columns: 200, rows: 55 });
    await app.press(
      'm33Asha\rBen\r226401ol24',
      /Sixes +1 +0/,
      /Fours +2 +0/,
      / 1 +6 4 · 1 W 2 +13/,
      / 2 +4 +17/,
      /0\.5 +W +.*LBW.*\n.*0\.5 +\? /,
    );
  });
});
