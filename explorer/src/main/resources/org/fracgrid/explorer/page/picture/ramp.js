// The colours of a Kronecker power's values. In a deep grid they span thousands of powers of ten, and any one view holds only
// a few of those, so the ramp is logarithmic and is fitted to what is in view.

import { byId, colourScale, element } from '../base/dom.js';
import { COLUMN } from '../base/geometry.js';
import { clamp, writeMagnitude } from '../base/numbers.js';
import { gradient, themeOf } from '../base/palette.js';

/**
 * @typedef {import('./picture.js').Part} Part
 * @typedef {{low: number, high: number, signs: number[]}} Range Of log10 of the values' sizes, with the signs that occur.
 */

/** A raster of weights has 0 for a zero, and otherwise one of these. */
const POSITIVE = 1;
const NEGATIVE = 2;
const SHADES = 127;
const LEGEND_FIGURES = 3;

/**
 * @param {Part[]} parts
 * @returns {Range}
 */
export function rangeOf(parts) {
  let [low, high, signs] = [Infinity, -Infinity, 0];
  for (const { chunk, runs } of parts) {
    const [rows, columns] = runs;
    const { counts, values } = chunk.raster;
    for (let row = rows.from; chunk.logs && row < rows.from + rows.count; row++) {
      const first = row * counts[COLUMN] + columns.from;
      for (let i = first; i < first + columns.count; i++) {
        if (values[i]) {
          low = Math.min(low, chunk.logs[i]);
          high = Math.max(high, chunk.logs[i]);
          signs |= values[i];
        }
      }
    }
  }
  return { low, high, signs: [POSITIVE, NEGATIVE].filter((sign) => signs & sign) };
}

/** Immutable. */
export class Ramp {
  #range;
  #stops;

  /**
   * @param {Range} range
   * @param {boolean} dark
   */
  constructor(range, dark) {
    const { background, ramps } = themeOf(dark);
    this.#range = range;
    this.#stops = ramps;
    this.key = String([range.low, range.high, dark]);
    this.colours = [background, ...ramps.flatMap((stops) => gradient(stops, SHADES))];
  }

  /**
   * Returns each tile's index into the colours.
   * @param {ArrayLike<number>} signs
   * @param {Float32Array} logs
   */
  shadesOf(signs, logs) {
    const { low, high } = this.#range;
    const shades = new Uint8Array(signs.length);
    for (let i = 0; i < shades.length; i++) {
      const share = high > low ? clamp((logs[i] - low) / (high - low), 0, 1) : 1;
      shades[i] = signs[i] && 1 + (signs[i] - POSITIVE) * SHADES + Math.round(share * (SHADES - 1));
    }
    return shades;
  }

  /** @param {boolean} areCells Otherwise each colour is a tile's. */
  showLegend(areCells) {
    const { low, high, signs } = this.#range;
    const scales = signs.map((kind) => {
      const sign = kind === POSITIVE ? 1 : -1;
      const [least, most] = [low, high].map((digits) => writeMagnitude({ sign, digits }, LEGEND_FIGURES));
      const stops = this.#stops[kind - POSITIVE];
      return colourScale(high > low ? stops : [...stops.slice(-1), ...stops.slice(-1)], least, most);
    });
    const title = areCells ? 'Values in view, on a log scale' : 'Mean size of a tile’s values, on a log scale';
    byId('ramp-legend').replaceChildren(...(scales.length > 0 ? [element('p', {}, title), ...scales] : []));
  }
}
