import { championOf } from '../../machines/cup/cup.ts';
import type { SavedCup } from '../../machines/cup/saved.ts';
import { cupBanner } from '../components/banner.tsx';
import { cutName } from '../drawing/fit.ts';
import type { Destination } from '../screens/menu-screen.tsx';
import { cupHelp, cupName, cupTitle, progressOf } from './text.ts';

export function cupEntry([latest]: readonly SavedCup[]): Destination {
  const entry = { key: 'u', rules: cupHelp, picture: cupBanner, event: { type: 'CUP' } } as const;
  if (!latest || latest.state.matches('lifted'))
    return { ...entry, label: cupTitle, about: 'A league or a knockout, for a family or a class.' };
  const cup = latest.state.context;
  return { ...entry, label: 'Continue the Pavilion Cup', about: `${cupName(cup.plan)}, ${progressOf(cup)}.` };
}

/** The holder is whoever won a cup last, so a new cup changes nothing until its final is won. */
export function holderInWords(cups: readonly SavedCup[]): string {
  const [holder] = cups.flatMap(({ state }) => championOf(state.context) ?? []);
  return holder ? `Cup holder: ${cutName(holder.name, 20)}` : '';
}
