// Where the 3D view looks from. The projection is parallel, so equal cells are equally long wherever they are.

import { clamp } from '../base/numbers.js';

/** @typedef {{yaw: number, pitch: number}} Camera Degrees by which the solid is turned to the right, and its top to the front. */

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
