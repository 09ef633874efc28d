/** A time zone in which it is now about noon, so that the date cannot change during a test; and that date. */
export function nearNoon() {
  const now = new Date();
  const hoursBehind = now.getUTCHours() - 12;
  const day = new Date(now.getTime() - hoursBehind * 3_600_000).toISOString().slice(0, 10);
  return { TZ: `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`, day };
}
