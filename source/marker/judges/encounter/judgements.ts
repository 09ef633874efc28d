import type { rules } from '../../../../machines/classroom/tasks/encounter/rules.ts';
import type { Judgements } from '../../runs/result.ts';

export type EncounterJudgements = Judgements<keyof typeof rules>;
