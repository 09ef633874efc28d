import { useSelector } from '@xstate/react';
import { noBests } from '../../../machines/play/bests.ts';
import { useApp } from '../../app/hooks.ts';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf, type Tone } from '../../components/text.tsx';
import { drawBanner } from '../../drawing/banner.ts';

/** A replay has no flourish actor. */
const useFlourishActor = () => useSelector(useApp(), ({ children }) => children.flourish);

/** Returns the scores to beat, and the moment that is being celebrated, if any. */
export function useFlourish() {
  const actor = useFlourishActor();
  return {
    bests: useSelector(actor, (now) => now?.context.bests ?? noBests),
    celebrated: useSelector(actor, (now) => now?.context.celebrated),
  };
}

/** Draws a word under falling confetti. It selects the frame itself, so that the rest of the screen is not redrawn. */
export function Flourish({ word, tone }: { word: string; tone: Tone }) {
  const frame = useSelector(useFlourishActor(), (now) => now?.context.frame ?? 0);
  return <Picture lines={drawBanner(word, paintOf(tone), frame, useSize())} />;
}
