import { useSelector } from '@xstate/react';
import { withCommas } from '../../../machines/input.ts';
import { useAppContext } from '../../app/hooks.ts';
import { Announce } from '../../components/announce.tsx';
import { cupBanner } from '../../components/banner.tsx';
import { Bar } from '../../components/chance-bar.tsx';
import { Placard, placardWidth } from '../../components/placard.tsx';
import { Text } from '../../components/text.tsx';

// These notes fill the panel while there is no table to show.

export const Empty = ({ title, advice }: { title: string; advice: string }) => (
  <Placard banner={cupBanner} title={title} text={advice}>
    <Announce lines={[`${title}. ${advice}`]} />
  </Placard>
);

/** A short read shows only one word, since a full note that vanished at once would flicker. */
export function Counting() {
  const progress = useSelector(useAppContext('records'), ({ context }) => context.progress);
  if (!progress) return <Text tone="faint">Reading…</Text>;
  const { done, total } = progress;
  return (
    <Placard
      banner={cupBanner}
      title="Reading the saved games"
      text={`${withCommas(done)} of ${withCommas(total)}. Next time is quicker.`}
    >
      <Bar share={done / total} width={placardWidth} tone="accent" />
      <Announce lines={['Reading the saved games. Next time is quicker.']} />
    </Placard>
  );
}
