// Where the cubes of the 3D view lie, and which are highlighted.

import { AXES, COLUMN, LAYER, ROW } from '../base/geometry.js';
import { clamp, log2, ratio } from '../base/numbers.js';

/** @typedef {import('../base/geometry.js').Box} Box */

const MOST_CUBES = 2 ** 21;
const FIRST_SAMPLE_BITS = 11;
const THINNEST_SHARE = 1 / 4;
const TRUE_SHAPE_CELLS = 64;

/**
 * Returns the finest grain at which a box has few enough samples.
 * @param {bigint[]} size
 */
export function finestGrain(size) {
  const grain = size.map((length) => Math.max(0, Math.ceil(log2(length)) - FIRST_SAMPLE_BITS));
  for (;;) {
    const counts = size.map((length, axis) => Number((length - 1n) >> BigInt(grain[axis])) + 1);
    if (counts[LAYER] * counts[ROW] * counts[COLUMN] <= MOST_CUBES) {
      return grain;
    }
    grain[counts.indexOf(Math.max(...counts))]++;
  }
}

/**
 * Places cubes so that the whole box just fits a sphere of radius 1 about the origin. An axis that would be a hairline is
 * stretched, and cubes that stick out of what is shown are cut.
 * @param {import('../base/api.js').Raster} raster
 * @param {{whole: Box, shown: Box}} window
 */
export function cubeEdges({ at, pitch, counts }, { whole, shown }) {
  const bits = whole.size.map(log2);
  const lengths = bits.map((own) =>
    Math.max(2 ** (own - Math.max(...bits)), Math.min(THINNEST_SHARE, 2 ** own / TRUE_SHAPE_CELLS)),
  );
  const radius = Math.hypot(...lengths) / 2;
  return AXES.map((axis) =>
    Array.from({ length: counts[axis] + 1 }, (_, i) => {
      const end = shown.at[axis] + shown.size[axis];
      const edge = i === counts[axis] ? end : clamp(at[axis] + BigInt(i) * pitch[axis], shown.at[axis], end);
      return ((ratio(edge - whole.at[axis], whole.size[axis]) - 0.5) * lengths[axis]) / radius;
    }),
  );
}

/**
 * Returns the cubes with another value where an occurrence lies. If the occurrences have no solid cell, they become cubes.
 * @param {Uint8Array | Uint16Array} values
 * @param {Uint8Array} covered
 * @param {number} highlight
 */
export function highlighted(values, covered, highlight) {
  const hasSolidCell = values.some((value, i) => value && covered[i]);
  return Uint16Array.from(values, (value, i) => (covered[i] && (value || !hasSolidCell) ? highlight : value));
}

/**
 * Returns 1 for each cell of a raster that lies in a box.
 * @param {{at: bigint[], counts: number[]}} raster
 * @param {Box} box
 */
export function coverOfBox({ at, counts }, box) {
  const [layers, rows, columns] = AXES.map((axis) =>
    [box.at[axis], box.at[axis] + box.size[axis]].map((edge) =>
      Number(clamp(edge - at[axis], 0n, BigInt(counts[axis]))),
    ),
  );
  const covered = new Uint8Array(counts[LAYER] * counts[ROW] * counts[COLUMN]);
  for (let layer = layers[0]; layer < layers[1]; layer++) {
    for (let row = rows[0]; row < rows[1]; row++) {
      const line = (layer * counts[ROW] + row) * counts[COLUMN];
      covered.fill(1, line + columns[0], line + columns[1]);
    }
  }
  return covered;
}
