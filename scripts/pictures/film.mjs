import { rowsAsSvg, svgDocument } from './svg.mjs';

/** A moving picture of a terminal, as one SVG with no script in it. */
export class Film {
  #frames = [];

  constructor(screen, theme) {
    this.screen = screen;
    this.theme = theme;
  }

  /** Adds the screen as it is now. The poster is the frame that shows where nothing can move. */
  shoot(seconds, { isPoster = false } = {}) {
    this.#frames.push({ rows: new Set(rowsAsSvg(this.screen, this.theme)), seconds, isPoster });
  }

  /** Each different row is drawn once, and is visible in the frames that have it. */
  toSvg() {
    const frames = this.#frames;
    const startOf = (nth) => frames.slice(0, nth).reduce((total, { seconds }) => total + seconds, 0);
    const length = startOf(frames.length);
    const poster = frames.find(({ isPoster }) => isPoster) ?? frames[0];
    const groups = [...new Set(frames.flatMap(({ rows }) => [...rows]))].map((row) => {
      const visibilityIn = (frame) => (frame.rows.has(row) ? 'visible' : 'hidden');
      const changes = frames
        .map((frame, nth) => ({ value: visibilityIn(frame), time: (startOf(nth) / length).toFixed(4) }))
        .filter(({ value }, nth, all) => value !== all[nth - 1]?.value);
      const listOf = (field) => changes.map((change) => change[field]).join(';');
      const timing = `calcMode="discrete" dur="${length.toFixed(2)}s" repeatCount="indefinite"`;
      const animation = `<animate attributeName="visibility" ${timing} values="${listOf('value')}" keyTimes="${listOf('time')}"/>`;
      return `<g visibility="${visibilityIn(poster)}">${animation}${row}</g>`;
    });
    return svgDocument(this.screen, this.theme, groups);
  }
}
