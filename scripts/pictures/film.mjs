import { svgDocument } from './svg.mjs';

/**
 * A moving picture of a terminal, as one SVG with no script in it. Each different row is drawn once, and is visible in
 * the frames that have it. The poster is the frame that shows where nothing can move.
 */
export function filmAsSvg(screen, theme, frames) {
  const startOf = (nth) => frames.slice(0, nth).reduce((total, { seconds }) => total + seconds, 0);
  const length = startOf(frames.length);
  const poster = frames.find(({ isPoster }) => isPoster) ?? frames[0];
  const groups = [...new Set(frames.flatMap(({ rows }) => rows))].map((row) => {
    const visibilityIn = (frame) => (frame.rows.includes(row) ? 'visible' : 'hidden');
    const changes = frames
      .map((frame, nth) => ({ value: visibilityIn(frame), time: (startOf(nth) / length).toFixed(4) }))
      .filter(({ value }, nth, all) => value !== all[nth - 1]?.value);
    const listOf = (field) => changes.map((change) => change[field]).join(';');
    const timing = `calcMode="discrete" dur="${length.toFixed(2)}s" repeatCount="indefinite"`;
    const animation = `<animate attributeName="visibility" ${timing} values="${listOf('value')}" keyTimes="${listOf('time')}"/>`;
    return `<g visibility="${visibilityIn(poster)}">${animation}${row}</g>`;
  });
  return svgDocument(screen, theme, groups);
}
