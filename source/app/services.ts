import { createContext, useContext } from 'react';
import { createActor } from 'xstate';
import { navigationMachine } from '../../machines/navigation.ts';
import { overlayMachine } from '../../machines/overlay.ts';
import { playMachine } from '../../machines/play/machine.ts';
import { type Options, seedFrom } from '../options.ts';
import { findPaths } from '../storage/paths.ts';
import type { Display } from '../terminal/display.ts';
import { Observed } from './observed.ts';
import { Recorder } from './recorder.ts';
import { RosterKeeper } from './roster-keeper.ts';
import { ScoreKeeper } from './score-keeper.ts';

/** Joins the headless statecharts to the files: each action that they leave open is filled in here. */
export function createServices(options: Options, display: Display, quit: () => void) {
  const paths = findPaths(options);
  const scores = new ScoreKeeper(paths);
  const roster = new RosterKeeper(paths.characters);
  const recorder = new Recorder(paths, scores, roster);

  const play = playMachine.provide({
    actions: { store: ({ context }) => recorder.store(context.session), settled: () => recorder.settle() },
  });
  const navigation = navigationMachine.provide({
    actors: { play },
    actions: {
      readScores: () => scores.refresh(),
      readRoster: () => roster.refresh(),
      enterGame: ({ context: { opened }, event }) => {
        if (opened?.kind === 'characters' || opened?.kind === 'encounter') roster.refresh();
        if (opened) recorder.begin(opened, event.type === 'RESUME' ? event.from : undefined);
      },
      leaveGame: () => recorder.end(),
      quit,
    },
  });
  const input = { seed: seedFrom(options), animated: options.animation && !display.speak };
  const overlay = createActor(overlayMachine).start();
  /** An answer to the last key, which the next one clears. */
  const message = new Observed<{ text: string; isGoodNews?: boolean } | undefined>(undefined);

  return {
    paths,
    scores,
    roster,
    recorder,
    navigation: createActor(navigation, { input }).start(),
    overlay,
    askFirst: (text: string, onYes: () => void) => overlay.send({ type: 'ASK', question: { text, onYes } }),
    message,
    warn: (text: string) => message.set({ text }),
    reassure: (text: string) => message.set({ text, isGoodNews: true }),
    window: new Observed(display.size()),
    speak: display.speak,
  };
}

export type Services = ReturnType<typeof createServices>;

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('screens are drawn inside a ServicesContext');
  return services;
}
