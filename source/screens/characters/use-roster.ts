import { isAlive } from '../../../machines/characters/rules.ts';
import { useObserved } from '../../app/observed.ts';
import { useServices } from '../../app/services.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { spread, stack, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { describeRoster } from '../../text/files.ts';
import { counted } from '../../text/phrases.ts';

/** The roster in the forms that screens show it, and what is wrong with it. */
export function useRoster() {
  const { roster, paths } = useServices();
  const { characters, error } = useObserved(roster.view);
  const isUnread = error !== undefined && characters.length === 0;
  const sidebar: Sidebar = {
    title: 'Roster',
    draw({ width, height }) {
      const file = isUnread
        ? ['The file cannot be used.']
        : wrap(describeRoster(paths.characters, characters), width);
      const newest = characters.slice(-Math.max(1, height - file.length - 3)).reverse();
      const rows = newest.map((each) =>
        spread(each.name, isAlive(each) ? `${each.strength}/${each.skill}` : paint.alarm('dead'), width),
      );
      const heading = paint.faint(spread('Newest', 'strength/skill', width));
      return [
        '',
        ...stack(height - 1, [
          rows.length > 0 ? [heading, ...rows] : [],
          file.map((line) => paint.faint(line)),
        ]),
      ];
    },
    strip: () => (isUnread ? [] : [`Roster: ${counted(characters.length, 'character')}`]),
  };
  return { characters, sidebar, notices: error ? [error.message] : [] };
}
