import type { rules } from '../../../../machines/classroom/tasks/characters/rules.ts';
import type { Judgements } from '../../runs/result.ts';

export type CharactersJudgements = Judgements<keyof typeof rules>;
