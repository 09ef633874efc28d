import { useSelector } from '@xstate/react';
import { useObserved } from '../app/observed.ts';
import { useServices } from '../app/services.ts';
import type { Size } from '../drawing/fit.ts';

export const smallestWindow: Size = { width: 50, height: 16 };
export const isTooSmall = ({ width, height }: Size) =>
  width < smallestWindow.width || height < smallestWindow.height;

/** Whether the screen has the keys: no help or question covers it, and the window can show it. */
export function useHasKeys(): boolean {
  const { overlay, window } = useServices();
  const isCovered = useSelector(overlay, (state) => !state.matches('none'));
  return !isTooSmall(useObserved(window)) && !isCovered;
}
