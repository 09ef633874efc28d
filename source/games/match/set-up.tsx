import { shots } from '../../../machines/match/rules.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Sections } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { Paragraph } from '../../components/text.tsx';
import { bannerOf } from '../../screens/dice-banner.tsx';
import { Form, type SetUpProps } from '../../screens/form/form.tsx';
import { matchForm } from './form.ts';
import { matchHelp } from './help.ts';
import { drawShotInRow } from './shots.tsx';
import { matchText } from './text.ts';

const sidebar = (): Sidebar => ({
  title: 'The shots',
  body: (
    <Sections>
      {shots.map((shot) => (
        <Picture key={shot} lines={drawShotInRow(shot)} />
      ))}
      <Paragraph tone="faint">OUT is an appeal, and three in four take a wicket.</Paragraph>
    </Sections>
  ),
});

export const MatchSetUp = (props: SetUpProps) => (
  <Form
    {...props}
    form={matchForm}
    banner={bannerOf(matchForm.game.dice)}
    crumbs={[matchText.title, 'Set-up']}
    title="Set up a match"
    help={matchHelp}
    sidebar={sidebar()}
  />
);
