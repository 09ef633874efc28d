import { useSelector } from '@xstate/react';
import { type Character, isAlive } from '../../machines/roster/character.ts';
import { useAppContext, useAppServices } from '../app/hooks.ts';
import type { Sidebar } from '../components/frame.tsx';
import { Section, Sections } from '../components/layout.tsx';
import { useSize } from '../components/size.ts';
import { Figure, toned } from '../components/table.tsx';
import { Paragraph } from '../components/text.tsx';
import { wrap } from '../drawing/fit.ts';
import { describeRoster } from '../text/files.ts';
import { counted } from '../text/phrases.ts';

function Newest({ characters, file }: { characters: readonly Character[]; file: string }) {
  const { width, height } = useSize();
  const newest = characters.slice(-Math.max(1, height - wrap(file, width).length - 3)).reverse();
  return (
    <Sections>
      {newest.length > 0 && (
        <Section>
          <Figure label={toned('faint', 'Newest')} value={toned('faint', 'strength/skill')} />
          {newest.map((each) => (
            <Figure
              key={each.name}
              label={each.name}
              value={isAlive(each) ? `${each.strength}/${each.skill}` : toned('alarm', 'dead')}
            />
          ))}
        </Section>
      )}
      <Paragraph tone="faint">{file}</Paragraph>
    </Sections>
  );
}

export function useRoster() {
  const { paths } = useAppServices();
  const actor = useAppContext('roster');
  const { characters, deleted, guessedEncoding } = useSelector(actor, ({ context }) => context.contents);
  const problem = useSelector(actor, ({ context }) => context.problem);
  const isUnread = problem !== undefined && characters.length === 0;
  const file = isUnread
    ? 'The file cannot be used.'
    : describeRoster(paths.characters, characters, guessedEncoding);
  const sidebar: Sidebar = {
    title: 'Roster',
    body: <Newest characters={characters} file={file} />,
    strip: () => (isUnread ? [] : [`Roster: ${counted(characters.length, 'character')}`]),
  };
  return { actor, characters, deleted, sidebar, notices: problem ? [problem.message] : [] };
}
