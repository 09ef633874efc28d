import { check, row } from './report.mjs';
import { bareNode, pavilion, probed, sideBySide, timeToExit } from './tools.mjs';

/** Of the first 100,000 seeds, this one's strengths and skills give the solver about the most to do. */
const heavySeed = '41935';
const solve = () => pavilion('odds', 'gauntlet', '--seed', heavySeed);

export async function gauntlet() {
  const times = await sideBySide(
    15,
    () => timeToExit(solve()),
    () => timeToExit(bareNode),
  );
  row('odds gauntlet, all three recruits', times, 'ms', 10);
  const more = (await probed(solve()).atExit()).peakMb - (await probed(bareNode).atExit()).peakMb;
  check(`Its peak memory above idle Node: ${more.toFixed(0)} MB, of 100 allowed`, more <= 100);
}
