import type { Practice } from '../../../machines/classroom/practise.ts';
import { BigText } from '../../components/big-text.tsx';
import type { Sidebar } from '../../components/frame.tsx';
import { Section, Sections } from '../../components/layout.tsx';
import { Figure } from '../../components/table.tsx';
import { Paragraph, Text } from '../../components/text.tsx';

export const streakSidebar = ({ streak, bestStreak, marks }: Practice, rule: string): Sidebar => ({
  title: 'Streak',
  // The working needs the width more.
  leastWindowWidth: 110,
  body: (
    <>
      <BigText text={`${streak}`} tone="accent" />
      <Sections>
        <Section>
          <Figure label="Best streak" value={bestStreak} />
          <Figure label="Right" value={`${marks.filter(Boolean).length} of ${marks.length}`} />
        </Section>
        <Section>
          <Text tone="strong">The rule</Text>
          <Paragraph tone="faint">{rule}</Paragraph>
        </Section>
      </Sections>
    </>
  ),
  strip: () => [],
});
