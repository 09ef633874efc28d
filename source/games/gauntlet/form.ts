import type { AppEvent } from '../../../machines/app/context.ts';
import type { SavedList } from '../../../machines/app/files.ts';
import type { Answers } from '../../../machines/app/form.ts';
import { FileProblem } from '../../../machines/file-problem.ts';
import { dailySeed, isFirstAttempt, isRehearsal, seenBy } from '../../../machines/gauntlet/daily.ts';
import { gauntlet, isGauntletSave } from '../../../machines/gauntlet/game.ts';
import { defaultHero, type GauntletSetup } from '../../../machines/gauntlet/rules.ts';
import { sameName } from '../../../machines/names.ts';
import type { GamePlan } from '../../../machines/play/session.ts';
import { askName } from '../../screens/form/questions.ts';
import type { SetUpForm } from '../../screens/form/set-up-form.ts';
import { isDamaged } from '../../storage/saves.ts';

export const planFor = (setup: GauntletSetup): GamePlan => ({ game: gauntlet, setup, dice: 'virtual' });
const heroIn = ({ name = defaultHero }: Answers) => name;

export const gauntletForm: SetUpForm = {
  game: gauntlet,
  questions: (_, { names }) => [askName('name', "Hero's name", { fallback: defaultHero, offered: names[0] })],
  plan: (answers) => planFor({ name: heroIn(answers) }),
  people: ({ name }) => (name === undefined || name === defaultHero ? [] : [name]),
  summary: heroIn,
};

const runsIn = (saves: SavedList['listed']) =>
  saves.flatMap((saved) =>
    saved instanceof FileProblem || !isGauntletSave(saved.save) ? [] : { saved, ...saved.save },
  );

/** Unfinished attempts are included, so that leaving a run does not earn another first attempt. */
export const firstAttempts = (saves: SavedList['listed'], day: string) =>
  runsIn(saves).filter(({ setup }) => setup.day === day && isFirstAttempt(setup));

/** A road that has been given away is practice for everyone. */
export const isGivenAway = (day: string, { listed, deleted }: SavedList, seen: readonly string[]) =>
  seen.includes(day) || runsIn([...listed, ...deleted]).some((run) => isRehearsal(run, day));

/** An unfinished first attempt is resumed. After a first attempt or a rehearsal, any new attempt is practice. */
export function dailyEvent(
  answers: Answers,
  day: string,
  list: SavedList,
  seen: readonly string[],
): AppEvent {
  const { listed, deleted } = list;
  const name = heroIn(answers);
  const saves = [...listed, ...deleted];
  const saved = firstAttempts(saves, day).find((each) => sameName(each.setup.name, name))?.saved;
  if (saved && !saved.save.over && listed.includes(saved) && !isDamaged(saved))
    return { type: 'RESUME', path: saved.path };
  const isPractice = saved || seen.includes(seenBy(day, name)) || isGivenAway(day, list, seen);
  const names = gauntletForm.people(answers);
  return {
    type: 'PLAY',
    plan: planFor(isPractice ? { name, day, practice: true } : { name, day }),
    seed: dailySeed(day),
    remember: names.length > 0 ? { names } : undefined,
  };
}
