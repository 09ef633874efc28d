import { setFlagsFromString } from 'node:v8';
import { type AppContext, type AppEvent, settingsIn } from '../machines/app/context.ts';
import type { Settings } from '../machines/app/settings.ts';
import { createApp } from './app/create-app.ts';
import { AppServicesContext } from './app/hooks.ts';
import { AnnouncerContext } from './components/announce.tsx';
import { charset } from './drawing/charset.ts';
import { setColour } from './drawing/paint.ts';
import { type Options, seedFrom } from './options.ts';
import { OpenScreen } from './screens/open-screen.tsx';
import { unsavedWarnings } from './screens/unsaved.ts';
import { findPaths } from './storage/paths.ts';
import { detectCapabilities } from './terminal/capabilities.ts';
import { complain } from './terminal/print.ts';
import { openTerminal } from './terminal/terminal.ts';

/** Options on the command line, and the terminal's limits, override the stored settings. */
function overridesFor(options: Options, plainLines: boolean): Partial<Settings> {
  const { ascii, color } = detectCapabilities(process.env);
  return {
    ...((options.ascii || ascii) && { ascii: true }),
    ...((!options.color || !color || plainLines) && { color: false }),
    ...((!options.animation || plainLines) && { animation: false }),
  };
}

function applySettings(context: AppContext): void {
  const { ascii, color } = settingsIn(context);
  charset.ascii = ascii;
  setColour(color);
}

/** The app opens on Home, unless `opening` takes it straight on to another screen. */
export async function openApp(options: Options, opening?: AppEvent): Promise<void> {
  const paths = findPaths(options);
  const plainLines = options.screenReader === true || detectCapabilities(process.env).plainLines;
  const terminal = openTerminal({
    plainLines,
    // A key first ends any dice animation, so that it acts on the screen that the player was about to see.
    beforeKey({ name }) {
      const { context, children } = app.getSnapshot();
      context.dialog.send({ type: 'KEY' });
      children.play?.send({ type: 'SETTLE' });
      children.play?.send({ type: 'KEY', name });
    },
    onInterrupt: () => app.send({ type: 'QUIT' }),
    onResize: (window) => app.send({ type: 'RESIZE', window }),
  });
  const overrides = overridesFor(options, plainLines);
  const app = createApp(
    paths,
    { seed: seedFrom(options), window: terminal.size(), overrides },
    terminal.lend,
  );

  app.subscribe({
    complete() {
      terminal.close();
      for (const lines of unsavedWarnings(app.getSnapshot().context)) complain(...lines);
      process.exit(0);
    },
  });
  const { context } = app.start().getSnapshot();
  context.settings.subscribe(() => applySettings(context));
  if (opening) app.send(opening);
  // The files have been read by the next turn of the event loop, so the first frame can show them.
  await new Promise(setImmediate);

  terminal.render(
    <AppServicesContext value={{ app, paths, onKey: terminal.onKey }}>
      <AnnouncerContext value={plainLines ? terminal.announce : undefined}>
        <OpenScreen />
      </AnnouncerContext>
    </AppServicesContext>,
  );
  // Every frame is short-lived garbage, for which V8 would otherwise set aside up to 100 MB.
  setImmediate(() => setFlagsFromString('--semi-space-growth-factor=1'));
}
