import { CharactersGame } from '../characters/game.tsx';
import { CricketGame } from '../cricket/game.tsx';
import { EncounterGame } from '../encounter/game.tsx';
import { MatchGame } from '../match/game.tsx';
import { RollerGame } from '../roller.tsx';
import { isStageOf, type Stage } from './stage.ts';

export function Game({ stage }: { stage: Stage }) {
  if (isStageOf(stage, 'cricket')) return <CricketGame stage={stage} />;
  if (isStageOf(stage, 'match')) return <MatchGame stage={stage} />;
  if (isStageOf(stage, 'characters')) return <CharactersGame stage={stage} />;
  if (isStageOf(stage, 'encounter')) return <EncounterGame stage={stage} />;
  return isStageOf(stage, 'roller') && <RollerGame stage={stage} />;
}
