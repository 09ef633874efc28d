import type { Shot } from '../../../machines/cricket/dice.ts';
import { matchups } from '../../../machines/match/bowling.ts';
import { shots } from '../../../machines/match/rules.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Sections } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { Paragraph } from '../../components/text.tsx';
import { bannerOf } from '../../screens/dice-banner.tsx';
import { Form, type SetUpProps, useAnswers } from '../../screens/form/form.tsx';
import { labelOf } from './bowling-table.ts';
import { hasBowling } from './form.ts';
import { bowlingHelp, matchHelp } from './help.ts';
import { drawShotInRow } from './shots.tsx';

const drawMatchups = (shot: Shot) => [
  labelOf(shot),
  `  beaten by ${labelOf(matchups[shot].beatenBy)}`,
  `  fed by    ${labelOf(matchups[shot].fedBy)}`,
];

const shotsSidebar = (bowling: boolean): Sidebar => ({
  title: bowling ? 'With bowling' : 'The shots',
  body: (
    <Sections>
      {shots.map((shot) => (
        <Picture key={shot} lines={bowling ? drawMatchups(shot) : drawShotInRow(shot)} />
      ))}
      <Paragraph tone="faint">OUT is an appeal, and three in four take a wicket.</Paragraph>
    </Sections>
  ),
});

export function MatchSetUp(props: SetUpProps) {
  const bowling = hasBowling(useAnswers(props));
  return (
    <Form
      {...props}
      banner={bannerOf(props.form.game.dice)}
      crumbs={[...props.crumbs, 'Set-up']}
      title="Set up a match"
      help={bowling ? bowlingHelp : matchHelp}
      sidebar={shotsSidebar(bowling)}
    />
  );
}
