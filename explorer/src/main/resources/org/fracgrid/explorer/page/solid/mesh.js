// Turns a block of cubes into the faces that show.

import { AXES, COLUMN, ROW } from '../base/geometry.js';
import { channelsOf } from '../base/palette.js';

/**
 * @typedef {object} Cubes
 * @property {number[]} counts Layers, rows and columns.
 * @property {Uint8Array | Uint16Array} values In reading order: 0 where there is no cube, and otherwise 1 + its colour's index.
 *
 * @typedef {object} Mesh Four corners for each face, with the faces that look one way together.
 * @property {Float32Array} positions Layer, row and column of each corner.
 * @property {Uint8Array} colours Red, green, blue and openness: a corner in a crease gets less light.
 * @property {{axis: number, sign: number, first: number, count: number}[]} sides
 */

const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];
const SHADE_PER_NEIGHBOUR = 42;

/**
 * @param {Cubes} cubes
 * @param {number[][]} edges For each axis, where each cube starts, and where the last one ends.
 * @param {string[]} palette
 * @param {number} mostFaces
 * @returns {Mesh | null} Null if there are too many faces.
 */
export function buildMesh(cubes, edges, palette, mostFaces) {
  const { padded, strides } = pad(cubes);
  const placeOf = (/** @type {number} */ cube, /** @type {number} */ axis) =>
    (Math.floor(cube / strides[axis]) % (cubes.counts[axis] + 2)) - 1;
  const sides = [];
  /** @type {number[]} The cube behind each face. */
  let faces = [];
  for (const axis of AXES) {
    for (const sign of [-1, 1]) {
      const ahead = sign * strides[axis];
      const side = [];
      for (let cube = 0; cube < padded.length; cube++) {
        if (padded[cube] && !padded[cube + ahead] && faces.length + side.push(cube) > mostFaces) {
          return null;
        }
      }
      sides.push({ axis, sign, first: faces.length, count: side.length });
      // Whenever this side shows, these come nearest first, and so the hidden ones are never shaded.
      faces = faces.concat(side.sort((one, other) => sign * (placeOf(other, axis) - placeOf(one, axis))));
    }
  }

  const inks = palette.map(channelsOf);
  const positions = new Float32Array(faces.length * CORNERS.length * 3);
  const colours = new Uint8Array(faces.length * CORNERS.length * 4);
  for (const { axis, sign, first, count } of sides) {
    const [across, along] = AXES.filter((other) => other !== axis);
    for (let face = first; face < first + count; face++) {
      const cube = faces[face];
      const front = cube + sign * strides[axis];
      CORNERS.forEach(([farAcross, farAlong], i) => {
        const corner = face * CORNERS.length + i;
        positions[3 * corner + axis] = edges[axis][placeOf(cube, axis) + (sign > 0 ? 1 : 0)];
        positions[3 * corner + across] = edges[across][placeOf(cube, across) + farAcross];
        positions[3 * corner + along] = edges[along][placeOf(cube, along) + farAlong];
        const [one, other] = [(2 * farAcross - 1) * strides[across], (2 * farAlong - 1) * strides[along]];
        const neighbours =
          Math.sign(padded[front + one]) + Math.sign(padded[front + other]) + Math.sign(padded[front + one + other]);
        colours.set(inks[padded[cube] - 1], 4 * corner);
        colours[4 * corner + 3] = 255 - SHADE_PER_NEIGHBOUR * neighbours;
      });
    }
  }
  return { positions, colours, sides };
}

/**
 * Puts an empty border around the cubes, so that each has all its neighbours.
 * @param {Cubes} cubes
 */
function pad({ counts, values }) {
  const [layers, rows, columns] = counts;
  const strides = [(rows + 2) * (columns + 2), columns + 2, 1];
  const padded = new Uint16Array((layers + 2) * strides[0]);
  for (let line = 0; line < layers * rows; line++) {
    const start = (Math.floor(line / rows) + 1) * strides[0] + ((line % rows) + 1) * strides[ROW] + strides[COLUMN];
    padded.set(values.subarray(line * columns, (line + 1) * columns), start);
  }
  return { padded, strides };
}
