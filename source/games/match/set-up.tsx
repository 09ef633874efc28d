import { shotDice, shots } from '../../../machines/match/rules.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Section, Sections } from '../../components/layout.tsx';
import { Paragraph, Text } from '../../components/text.tsx';
import { Form, type SetUpProps } from '../../screens/form/form.tsx';
import { matchForm } from './form.ts';
import { matchHelp } from './help.ts';
import { facesOf } from './shots.tsx';
import { matchText } from './text.ts';

const sidebar: Sidebar = {
  title: 'The shots',
  body: (
    <Sections>
      {shots.map((shot) => (
        <Section key={shot}>
          <Text tone="strong">{shotDice[shot].name}</Text>
          <Text>{facesOf(shotDice[shot])}</Text>
        </Section>
      ))}
      <Paragraph tone="faint">
        You pick one before each ball. OUT goes to the Appeal Die, which takes a wicket three times in four.
      </Paragraph>
    </Sections>
  ),
  strip: () => [],
};

export const MatchSetUp = (props: SetUpProps) => (
  <Form
    {...props}
    form={matchForm}
    crumbs={[matchText.title, 'Set-up']}
    title="Set up a match"
    help={matchHelp}
    sidebar={sidebar}
  />
);
