import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { queueOf } from '../../machines/cup/cup.ts';
import { type CupEvent, eventSchema, type Fixture } from '../../machines/cup/fixture.ts';
import { resultOf, startFixture } from '../../machines/cup/games.ts';
import { startCup } from '../../machines/cup/machine.ts';
import { type CupPlan, planSchema } from '../../machines/cup/plan.ts';
import type { SavedCup, SavedCups } from '../../machines/cup/saved.ts';
import { FileProblem } from '../../machines/file-problem.ts';
import { InputError } from '../../machines/input.ts';
import type { GameToPlay, SavedGame } from '../../machines/play/save.ts';
import { attempt, FileError } from './file-error.ts';
import { damaged, jsonText, readJson } from './json.ts';
import { withLock } from './lock.ts';
import type { Paths } from './paths.ts';
import { findSave, finishedFolder, fixtureStem, isDamaged, namesIn, sessionOf, sortSaves } from './saves.ts';
import { randomId, writeAtomically } from './write.ts';

// A game never writes to its cup. The cup takes each result from the game's own save whenever it is read, so no kill
// can fall between the two. It then copies the result into its own file, which outlasts the save.

const version = 1;
const fields = {
  playedAt: v.pipe(v.string(), v.isoTimestamp()),
  plan: planSchema,
  events: v.array(eventSchema),
};

const cupsFolder = ({ games }: Paths) => join(dirname(games), 'cups');
const pathOf = (paths: Paths, id: string) => join(cupsFolder(paths), `${id}.json`);

function listing(folder: string): string[] {
  const names = namesIn(folder);
  if (names instanceof FileError) throw names;
  return names.filter((name) => name.endsWith('.json'));
}

/** Returns a function that finds the saves of a fixture's next game, newest first. There may be one from each window. */
function gameFinder({ games }: Paths, cup: string) {
  const names = [...new Set([games, finishedFolder(games)].flatMap(listing))].filter((name) =>
    name.startsWith(cup),
  );
  return ({ number, games: { length: replay } }: Fixture): SavedGame[] => {
    const stem = fixtureStem({ cup, number, replay });
    const found = names
      .filter((name) => name === `${stem}.json` || name.startsWith(`${stem}-`))
      .flatMap((name) => attempt(() => findSave(join(games, name))) ?? []);
    return sortSaves(found).games;
  };
}

function readFile(path: string) {
  const stored = readJson(path, version, fields);
  if (!stored) throw new FileError(path, 'is no longer there');
  try {
    return { chart: startCup(stored.plan, stored.events), playedAt: stored.playedAt };
  } catch (error) {
    throw error instanceof InputError ? damaged(path, error.message) : error;
  }
}

/** Reads a cup, and gives it the results of its finished games in the order that they were played. */
function openCup(paths: Paths, id: string) {
  let { chart, playedAt } = readFile(pathOf(paths, id));
  const stored = chart.getSnapshot();
  const savesOf = stored.matches('playing') ? gameFinder(paths, id) : () => [];
  for (;;) {
    const state = chart.getSnapshot();
    const found = queueOf(state.context).flatMap((fixture) =>
      savesOf(fixture).map((game) => ({ fixture, game })),
    );
    const [first] = found
      .filter(({ game }) => game.save.over && !isDamaged(game))
      .sort((one, other) => one.game.save.playedAt.localeCompare(other.game.save.playedAt));
    if (!first) {
      const cup: SavedCup = { id, playedAt, state, begun: found.map(({ fixture }) => fixture.number) };
      return { cup, chart, savesOf, hasNewResults: state !== stored };
    }
    chart.send(resultOf(first.fixture, sessionOf(first.game)));
    playedAt = first.game.save.playedAt;
  }
}

const writeCup = (path: string, playedAt: string, plan: CupPlan, events: readonly CupEvent[]) =>
  writeAtomically(path, jsonText({ version, playedAt, plan, events }));

const overtaken = (path: string) => new FileProblem(path, 'Another window has settled that fixture.');

/** The cup is read again under its lock, so that another window's changes are kept. With no event, this copies results. */
export function addToCup(paths: Paths, id: string, event?: CupEvent): void {
  const path = pathOf(paths, id);
  withLock(path, () => {
    const { cup, chart } = openCup(paths, id);
    // Lifting a cup late must not make it newer than one that has been won since, so its time stays.
    const isNews = event && event.type !== 'LIFT';
    if (isNews && !cup.state.can(event)) throw overtaken(path);
    if (event && cup.state.can(event)) chart.send(event);
    const { plan, log } = chart.getSnapshot().context;
    writeCup(path, isNews ? new Date().toISOString() : cup.playedAt, plan, log);
  });
}

/** Each cup has a file of its own, so starting one never replaces another. This returns the new cup's id. */
export function createCup(paths: Paths, plan: CupPlan): string {
  const now = new Date().toISOString();
  const id = `cup-${now.slice(0, 10).replaceAll('-', '')}-${randomId()}`;
  withLock(pathOf(paths, id), () => writeCup(pathOf(paths, id), now, plan, []));
  return id;
}

function readCup(paths: Paths, id: string): SavedCup {
  const { cup, hasNewResults } = openCup(paths, id);
  // If this write fails, the results are still in their games' saves, and the next reading tries again.
  if (hasNewResults) attempt(() => addToCup(paths, id));
  return cup;
}

export function readCups(paths: Paths): SavedCups {
  const names = attempt(() => listing(cupsFolder(paths)));
  const found =
    names instanceof FileError
      ? [names]
      : names.map((name) => attempt(() => readCup(paths, basename(name, '.json'))));
  return {
    cups: found
      .flatMap((cup) => (cup instanceof FileError ? [] : cup))
      .sort((one, other) => other.playedAt.localeCompare(one.playedAt)),
    problems: found.filter((cup) => cup instanceof FileError),
  };
}

/** Goes on with the fixture's game if it has been begun, and otherwise starts it. */
export function openFixture(paths: Paths, id: string, number: number): GameToPlay {
  const { cup, savesOf } = openCup(paths, id);
  const fixture = queueOf(cup.state.context).find((each) => each.number === number);
  if (!fixture) throw overtaken(pathOf(paths, id));
  const [resumed] = savesOf(fixture);
  return {
    resumed,
    session: resumed ? sessionOf(resumed) : startFixture(cup.state.context.plan, fixture, id),
  };
}
