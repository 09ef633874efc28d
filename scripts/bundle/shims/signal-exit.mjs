/** Ink uses this to tidy the terminal as the process ends. Ours never touches the terminal, and the guard does that. */
export default function onExit() {
  return () => {};
}
