import type { rules } from '../../../../machines/classroom/tasks/dice/rules.ts';
import type { Judgements } from '../../runs/result.ts';

export type DiceJudgements = Judgements<keyof typeof rules>;
