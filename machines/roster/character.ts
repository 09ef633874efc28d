export type Attribute = 'strength' | 'skill';
export const attributes: readonly Attribute[] = ['strength', 'skill'];

export interface Character {
  readonly name: string;
  readonly strength: number;
  readonly skill: number;
}

export const isDeadAt = (strength: number) => strength <= 0;
export const isAlive = ({ strength }: Character) => !isDeadAt(strength);
