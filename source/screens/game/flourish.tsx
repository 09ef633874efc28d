import { useSelector } from '@xstate/react';
import { noBests } from '../../../machines/play/bests.ts';
import { useApp } from '../../app/hooks.ts';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf, type Tone } from '../../components/text.tsx';
import { drawBanner } from '../../drawing/banner.ts';

/** A replay has none. */
const useFlourishActor = () => useSelector(useApp(), ({ children }) => children.flourish);

/** The scores that the players are out to beat, and the moment that is being celebrated, if one is. */
export function useFlourish() {
  const actor = useFlourishActor();
  return {
    bests: useSelector(actor, (now) => now?.context.bests ?? noBests),
    celebrated: useSelector(actor, (now) => now?.context.celebrated),
  };
}

/** A word under falling confetti. Only this component is drawn again at each frame. */
export function Flourish({ word, tone }: { word: string; tone: Tone }) {
  const frame = useSelector(useFlourishActor(), (now) => now?.context.frame ?? 0);
  return <Picture lines={drawBanner(word, paintOf(tone), frame, useSize())} />;
}
