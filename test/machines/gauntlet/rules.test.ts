import { describe, expect, it } from 'vitest';
import { gauntlet } from '../../../machines/gauntlet/game.ts';
import { playPerfectly } from '../../../machines/gauntlet/perfect.ts';
import { stakeOf, winningFaces } from '../../../machines/gauntlet/rules.ts';
import { choicesOnOffer } from '../../../machines/play/session.ts';
import { played, roadOf, seeded } from './support.ts';

const road = roadOf('10/7 22/0 3/9', '21/15 2/10', '4/14 30/10');
const after = (words) => played(road, words).state.context;
const offered = (words) => choicesOnOffer(played(road, words)).map(({ word }) => word);

describe('a round', () => {
  it('stakes a fifth of the difference in strength, and moves no skill', () => {
    expect(after('recruit:1 foe:1 5 2')).toMatchObject({
      purse: 7,
      fight: { round: 2, strengths: [12, 19] },
    });
    expect(after('recruit:1 foe:1 2 5 stand')).toMatchObject({ purse: 7, fight: { strengths: [8, 23] } });
  });

  it('stakes at least its own number, and a tie counts as a round', () => {
    const { fight } = after('recruit:1 foe:1 3 3 stand 3 3 stand');
    expect(fight.strengths).toEqual([10, 21]);
    expect(stakeOf(fight)).toBe(3);
  });

  it('stands by itself when the hero is ahead, or cannot pay', () => {
    expect(offered('recruit:1 foe:1 5 2')).toEqual([]);
    expect(after('recruit:2 foe:1 2 5').fight.strengths).toEqual([21, 22]);
  });
});

describe('throwing again', () => {
  it('is on offer after a loss and after a tie', () => {
    expect(offered('recruit:1 foe:1 2 5')).toEqual(['stand', 'mine', 'theirs']);
    expect(offered('recruit:1 foe:1 4 4')).toEqual(['stand', 'mine', 'theirs']);
  });

  it("costs a fifth of the foe's skill, and leaves the other die as it lies", () => {
    expect(after('recruit:1 foe:1 2 5 mine 3')).toMatchObject({ purse: 4, fight: { dice: [3, 5] } });
    expect(after('recruit:1 foe:1 2 5 theirs 3')).toMatchObject({ purse: 4, fight: { dice: [2, 3] } });
  });

  it('goes on for as long as it can be paid, and then the throw stands', () => {
    expect(after('recruit:1 foe:1 2 5 mine 3 theirs 4')).toMatchObject({
      purse: 1,
      fight: { round: 2, strengths: [8, 23], rethrows: 2 },
    });
  });

  it('wins on the faces that would put the hero ahead', () => {
    const { fight } = after('recruit:1 foe:1 1 4');
    expect([winningFaces(fight, 0), winningFaces(fight, 1)]).toEqual([2, 0]);
  });

  it('may spend the last of the purse', () => {
    expect(after('recruit:3 foe:1 2 5 mine 1 mine 1 mine 6').purse).toBe(0);
  });
});

describe('a run', () => {
  it("pays a fifth of the foe's starting strength for a win, and restores the hero's", () => {
    const won = 'recruit:1 foe:1 6 1 6 1 6 1 6 1 6 1 6 1';
    expect(after(won)).toMatchObject({ purse: 11, fight: undefined, wins: [{ strengths: [32, 0] }] });
    expect(after(`${won} on foe:2`).fight).toMatchObject({ round: 1, strengths: [10, 30] });
  });

  it('ends at a death, once the player has let the throw stand', () => {
    const doomed = 'recruit:3 foe:1 1 6 mine 1 mine 1 mine 1';
    expect(offered(doomed)).toEqual(['stand']);
    expect(played(road, `${doomed} stand`).state.value).toBe('fallen');
  });

  it('offers the roster a hero who got through, with the skill that is left', () => {
    const through = 'recruit:1 foe:2 1 2 mine 6 6 1 on foe:1 6 1 6 1 6 1';
    expect(gauntlet.roster.characters(played(road, through).state)).toEqual([
      { name: 'Asha', strength: 10, skill: 5 },
    ]);
    expect(gauntlet.roster.characters(played(road, 'recruit:1 foe:2 6 1 6 1').state)).toEqual([]);
  });

  it('offers the roster no hero that the program played', () => {
    const { state } = playPerfectly(seeded(2, { name: 'Asha', perfect: true }));
    expect(state.value).toBe('through');
    expect(gauntlet.roster.characters(state)).toEqual([]);
  });
});

describe('the records', () => {
  const resultOf = (setup) =>
    gauntlet.records.resultOf(playPerfectly(seeded(2, { name: 'Asha', ...setup })).state);

  it('get the gates passed, and who ended the run', () => {
    const { state } = played(road, 'recruit:3 foe:1 1 6 mine 1 mine 1 mine 1 stand');
    expect(gauntlet.records.resultOf(state)).toEqual({
      name: 'Asha',
      gates: 2,
      gatesPassed: 0,
      fellTo: '21/15 the Rat',
    });
  });

  it('get the date of a first attempt only, and nothing of a run that the program played', () => {
    expect(resultOf({ day: '2027-03-09' })).toEqual({
      name: 'Asha',
      gates: 5,
      gatesPassed: 5,
      day: '2027-03-09',
    });
    expect(resultOf({ day: '2027-03-09', practice: true }).day).toBeUndefined();
    expect(resultOf({ perfect: true })).toBeUndefined();
  });
});
