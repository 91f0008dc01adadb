// What the 3D view shows, and from where. The projection is parallel, so equal cells are equally long wherever they are.

import { COLUMN, LAYER, ROW } from '../base/geometry.js';
import { clamp } from '../base/numbers.js';

/** @typedef {{yaw: number, pitch: number}} Camera Degrees by which the solid is turned to the right, and its top to the front. */

/** @typedef {import('../base/geometry.js').Box} Box */

/** @type {Camera} */
export const USUAL_CAMERA = { yaw: -30, pitch: 22 };

/**
 * @param {Camera} camera
 * @param {number} right In degrees.
 * @param {number} down
 * @returns {Camera}
 */
export function turned({ yaw, pitch }, right, down) {
  return { yaw: yaw + right - 360 * Math.round((yaw + right) / 360), pitch: clamp(pitch + down, -90, 90) };
}

/**
 * Returns the directions in which layers, rows and columns count up, as right, up and towards the viewer.
 * @param {Camera} camera
 */
export function directionsOf({ yaw, pitch }) {
  const [[sinYaw, cosYaw], [sinPitch, cosPitch]] = [yaw, pitch].map((degrees) =>
    [Math.sin, Math.cos].map((wave) => wave((degrees * Math.PI) / 180)),
  );
  return [
    [-sinYaw, sinPitch * cosYaw, -cosPitch * cosYaw],
    [0, -cosPitch, -sinPitch],
    [cosYaw, sinPitch * sinYaw, -cosPitch * sinYaw],
  ];
}

/**
 * Returns the rows and columns in view, and as large a share of the layers.
 * @param {import('./viewport.js').Viewport} view
 * @param {bigint} layer
 * @returns {{whole: Box, shown: Box}} What is shown has lost the layers in front of the current one.
 */
export function solidWindow(view, layer) {
  const { sides } = view.geometry;
  const { at, size } = view.visibleBox(layer);
  const [byRows, byColumns] = [ROW, COLUMN].map((axis) => (size[axis] * sides[LAYER]) / sides[axis]);
  const thickness = clamp(byRows > byColumns ? byRows : byColumns, 1n, sides[LAYER]);
  const start = clamp(layer, 0n, sides[LAYER] - thickness);
  const from = (/** @type {bigint} */ first) => ({
    at: [first, at[ROW], at[COLUMN]],
    size: [start + thickness - first, size[ROW], size[COLUMN]],
  });
  return { whole: from(start), shown: from(layer) };
}
