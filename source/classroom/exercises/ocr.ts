import diceFacesAnswer from './dice-faces/answer.py';
import diceFacesBrief from './dice-faces/brief.md';
import diceFacesStarter from './dice-faces/starter.py';

const dice = { fileName: 'dice.py', data: [] };

export const ocrFiles = {
  'dice-faces': { ...dice, brief: diceFacesBrief, starter: diceFacesStarter, answer: diceFacesAnswer },
};
