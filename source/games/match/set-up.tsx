import { matchups } from '../../../machines/match/bowling.ts';
import { shots } from '../../../machines/match/rules.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Sections } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { Paragraph } from '../../components/text.tsx';
import { bannerOf } from '../../screens/dice-banner.tsx';
import { Form, type SetUpProps, useAnswers } from '../../screens/form/form.tsx';
import { labelOf } from './bowling-table.ts';
import { hasBowling, matchForm } from './form.ts';
import { bowlingHelp, matchHelp } from './help.ts';
import { drawShotInRow } from './shots.tsx';
import { matchText } from './text.ts';

const aboutAppeals = <Paragraph tone="faint">OUT is an appeal, and three in four take a wicket.</Paragraph>;

const bowlingSidebar = (): Sidebar => ({
  title: 'With bowling',
  body: (
    <Sections>
      {shots.map((shot) => (
        <Picture
          key={shot}
          lines={[
            labelOf(shot),
            `  beaten by ${labelOf(matchups[shot].beatenBy)}`,
            `  fed by    ${labelOf(matchups[shot].fedBy)}`,
          ]}
        />
      ))}
      {aboutAppeals}
    </Sections>
  ),
});

const sidebar = (): Sidebar => ({
  title: 'The shots',
  body: (
    <Sections>
      {shots.map((shot) => (
        <Picture key={shot} lines={drawShotInRow(shot)} />
      ))}
      {aboutAppeals}
    </Sections>
  ),
});

export function MatchSetUp(props: SetUpProps) {
  const bowling = hasBowling(useAnswers(props));
  return (
    <Form
      {...props}
      form={matchForm}
      banner={bannerOf(matchForm.game.dice)}
      crumbs={[matchText.title, 'Set-up']}
      title="Set up a match"
      help={bowling ? bowlingHelp : matchHelp}
      sidebar={bowling ? bowlingSidebar() : sidebar()}
    />
  );
}
