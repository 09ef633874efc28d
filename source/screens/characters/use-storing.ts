import { useState } from 'react';
import type { Character } from '../../../machines/characters/rules.ts';
import { findCharacter, holds, namesakes, withCharacters } from '../../../machines/roster/roster.ts';
import { useObserved } from '../../app/observed.ts';
import { useServices } from '../../app/services.ts';
import { inShort } from '../../narration/encounter.ts';
import { shortPath } from '../../storage/paths.ts';

/** Stores a game's characters. Replacing one needs a yes, unless this game stored it in the first place. */
export function useStoring(characters: readonly Character[]) {
  const { roster, askFirst, paths } = useServices();
  const stored = useObserved(roster.view).characters;
  const [ours, setOurs] = useState<readonly Character[]>([]);

  function store(agreed: readonly Character[] = []): void {
    const replaceable = [...characters, ...ours, ...agreed];
    let inTheWay: readonly Character[] = [];
    const free = () => characters.filter(({ name }) => !findCharacter(inTheWay, name));
    const isWritten = roster.change((now) => {
      inTheWay = namesakes(now, characters).filter((each) => !holds(replaceable, each));
      return withCharacters(now, free());
    });
    if (!isWritten) return;
    setOurs((earlier) => [...earlier, ...free()]);
    const names = inTheWay.map(inShort).join(' and ');
    if (names) askFirst(`Replace ${names} in the roster?`, () => store(inTheWay));
  }

  const isStored = characters.every((each) => holds(ours, each) && holds(stored, each));
  return {
    store: () => store(),
    isStored,
    news: isStored ? `Stored in ${shortPath(paths.characters.path)}` : '',
  };
}
