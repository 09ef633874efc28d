import charactersFileAnswer from './characters-file/answer.py';
import charactersFileBrief from './characters-file/brief.md';
import charactersFileStarter from './characters-file/starter.py';
import charactersFormulaAnswer from './characters-formula/answer.py';
import charactersFormulaBrief from './characters-formula/brief.md';
import charactersFormulaStarter from './characters-formula/starter.py';
import charactersProgramAnswer from './characters-program/answer.py';
import charactersProgramBrief from './characters-program/brief.md';
import charactersProgramStarter from './characters-program/starter.py';
import diceAgainAnswer from './dice-again/answer.py';
import diceAgainBrief from './dice-again/brief.md';
import diceAgainStarter from './dice-again/starter.py';
import diceFacesAnswer from './dice-faces/answer.py';
import diceFacesBrief from './dice-faces/brief.md';
import diceFacesStarter from './dice-faces/starter.py';
import diceProgramAnswer from './dice-program/answer.py';
import diceProgramBrief from './dice-program/brief.md';
import diceProgramStarter from './dice-program/starter.py';
import encounterDeathAnswer from './encounter-death/answer.py';
import encounterDeathBrief from './encounter-death/brief.md';
import encounterDeathStarter from './encounter-death/starter.py';
import encounterModifiersAnswer from './encounter-modifiers/answer.py';
import encounterModifiersBrief from './encounter-modifiers/brief.md';
import encounterModifiersStarter from './encounter-modifiers/starter.py';
import encounterProgramAnswer from './encounter-program/answer.py';
import encounterProgramBrief from './encounter-program/brief.md';
import encounterProgramStarter from './encounter-program/starter.py';

const savedAs = (fileName: string) => (brief: string, starter: string, answer: string) => ({
  fileName,
  brief,
  starter,
  answer,
  data: [],
});

const dice = savedAs('dice.py');
const characters = savedAs('characters.py');
const encounter = savedAs('encounter.py');

export const ocrFiles = {
  'dice-faces': dice(diceFacesBrief, diceFacesStarter, diceFacesAnswer),
  'dice-again': dice(diceAgainBrief, diceAgainStarter, diceAgainAnswer),
  'dice-program': dice(diceProgramBrief, diceProgramStarter, diceProgramAnswer),
  'characters-formula': characters(charactersFormulaBrief, charactersFormulaStarter, charactersFormulaAnswer),
  'characters-file': characters(charactersFileBrief, charactersFileStarter, charactersFileAnswer),
  'characters-program': characters(charactersProgramBrief, charactersProgramStarter, charactersProgramAnswer),
  'encounter-modifiers': encounter(
    encounterModifiersBrief,
    encounterModifiersStarter,
    encounterModifiersAnswer,
  ),
  'encounter-death': encounter(encounterDeathBrief, encounterDeathStarter, encounterDeathAnswer),
  'encounter-program': encounter(encounterProgramBrief, encounterProgramStarter, encounterProgramAnswer),
};
