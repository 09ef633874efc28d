import type { ActorRefFrom } from 'xstate';
import type { cupScreenMachine } from '../../machines/cup/screen.ts';
import type { Binding } from '../components/bindings.ts';
import type { ScreenParts } from '../screens/screen.tsx';

export interface CupProps {
  readonly actor: ActorRefFrom<typeof cupScreenMachine>;
  /** Every screen of the Cup has these parts. */
  readonly parts: Omit<ScreenParts, 'title'> & { readonly back: Binding };
}
