import { useSelector } from '@xstate/react';
import { required } from '../../../machines/app/context.ts';
import { dailySeed, isFirstAttempt } from '../../../machines/gauntlet/daily.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { useAppContext, useDialog, useSettings } from '../../app/hooks.ts';
import { type Binding, bind } from '../../components/bindings.ts';
import { today } from '../../text/dates.ts';
import { firstAttempts, isGivenAway } from './form.ts';
import type { GauntletView } from './sidebar.tsx';

/** An aided run shows odds and may have the coach. Today's road is aided only once it can help no first attempt. */
export function useCoach({ session, play }: GauntletView): { isAided: boolean; coachKey: Binding } {
  const { warn, confirm } = useDialog();
  const { settings, change } = useSettings();
  const settingsFile = useAppContext('settings');
  const open = required(useAppContext('open'));
  const saves = useSelector(useAppContext('saves'), ({ context }) => context.contents);
  const day = today();
  const unaided = (run: () => void) => ({ isAided: false, coachKey: { keys: ['h'], run } });

  // A replay must not aid a first attempt that can still be resumed, so it looks at the whole saved run.
  if (isFirstAttempt(session.setup) && !isFinished(play ? session : open.session))
    return unaided(() => warn('A first attempt at a daily run has no coach.'));
  if (session.seed === dailySeed(day)) {
    const waiting = firstAttempts(saves.listed, day).find(({ over }) => !over)?.setup.name;
    if (waiting) return unaided(() => warn(`There is no coach until ${waiting} has finished today's run.`));
    const question = "Use the coach? Today's run is then practice for everyone.";
    if (!isGivenAway(day, saves, settings.seen))
      return unaided(() =>
        confirm(question, settingsFile, { type: 'CHANGE', change: { coach: true, seen: [day] } }),
      );
  }
  const toggle = () => change({ coach: !settings.coach });
  return { isAided: true, coachKey: bind('h', settings.coach ? 'coach off' : 'coach', toggle) };
}
