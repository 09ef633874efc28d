import { useSelector } from '@xstate/react';
import { useServices } from '../app/services.ts';
import { CharactersMenu, CharactersSetup } from './characters/menu.tsx';
import { Roster } from './characters/roster.tsx';
import { CricketMenu, CricketSetup } from './cricket/menu.tsx';
import { TopScores } from './cricket/top-scores.tsx';
import { EncounterMenu, EncounterSetup } from './encounter/menu.tsx';
import { Playing } from './game/playing.tsx';
import { Replaying } from './game/replaying.tsx';
import { Home } from './home.tsx';
import { MatchSetup } from './match/setup.tsx';
import { Saves } from './saves.tsx';

/** Draws whichever screen the navigation statechart is in. */
export function OpenScreen() {
  const { value, context, children } = useSelector(useServices().navigation, (state) => state);
  const { dice, fighters, lastNames, justMade, opened, gamesOpened, seed } = context;
  switch (value) {
    case 'home':
      return <Home />;
    case 'cricketMenu':
      return <CricketMenu />;
    case 'cricketSetup':
      return <CricketSetup dice={dice} lastNames={lastNames} />;
    case 'loadedScores':
    case 'topScores':
      return <TopScores isLoading={value === 'loadedScores'} />;
    case 'matchSetup':
      return <MatchSetup seed={seed} lastNames={lastNames} />;
    case 'charactersMenu':
      return <CharactersMenu />;
    case 'charactersSetup':
      return <CharactersSetup dice={dice} />;
    case 'roster':
      return <Roster />;
    case 'encounterMenu':
      return <EncounterMenu justMade={justMade} />;
    case 'encounterSetup':
      return <EncounterSetup source={fighters} justMade={justMade} />;
    case 'saves':
      return <Saves />;
    case 'playing':
      return children.play && <Playing key={gamesOpened} play={children.play} />;
    case 'replaying':
      return opened && <Replaying key={gamesOpened} whole={opened} />;
    case 'closed':
      return null;
  }
}
