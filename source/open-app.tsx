import { setFlagsFromString } from 'node:v8';
import { createServices, ServicesContext } from './app/services.ts';
import { charset, toAscii } from './drawing/charset.ts';
import { setColour } from './drawing/paint.ts';
import type { Options } from './options.ts';
import { OpenScreen } from './screens/open-screen.tsx';
import { fullScreen, plainLines } from './terminal/display.ts';
import { reactAtRest } from './terminal/keyboard.ts';
import { complain } from './terminal/print.ts';
import { runOnTerminal } from './terminal/run.ts';

export async function openApp(options: Options): Promise<void> {
  charset.ascii = options.ascii === true && !options.screenReader;
  setColour(options.color && !process.env.NO_COLOR && !options.screenReader);
  const display = options.screenReader ? plainLines(options.ascii ? toAscii : String) : fullScreen();
  const services = createServices(options, display, quit);
  const { navigation, scores, message, window } = services;

  const handBack = runOnTerminal(
    <ServicesContext value={services}>
      <OpenScreen />
    </ServicesContext>,
    display,
    {
      // A key ends the tumble first, and then counts on the screen that the player was about to see.
      beforeKey() {
        message.set(undefined);
        navigation.getSnapshot().children.play?.send({ type: 'SETTLE' });
      },
      onInterrupt: () => navigation.send({ type: 'QUIT' }),
      onResize: () => window.set(display.size()),
    },
  );

  function quit(): never {
    if (scores.unsaved.get().length > 0) scores.refresh();
    handBack();
    for (const { scores: made, error, path } of scores.unsaved.get()) {
      const fate = path
        ? 'They are kept, and go in once it is mended.'
        : 'The game could not be saved either, so note them down.';
      complain(`${made}: not saved. ${error.message}`, fate);
    }
    process.exit(0);
  }

  // The rest can wait for the first frame.
  await reactAtRest();
  // Every frame is short-lived garbage, for which V8 would otherwise set aside up to 100 MB.
  setFlagsFromString('--semi-space-growth-factor=1');
  scores.refresh();
}
