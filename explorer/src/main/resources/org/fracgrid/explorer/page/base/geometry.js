// The shape of a grid. How long a tile is, and where it lies, only the server knows.

import { log2 } from './numbers.js';

/**
 * @typedef {import('./api.js').RuleInfo} RuleInfo
 * @typedef {{at: bigint[], size: bigint[]}} Box Layer, row and column.
 */

export const LAYER = 0;
export const ROW = 1;
export const COLUMN = 2;
export const AXES = [LAYER, ROW, COLUMN];
export const AXIS_NAMES = ['layer', 'row', 'column'];

const STRIP_ZOOM = Math.log2(96);
const SQUARE_CELL_ZOOM = 4;
const WHOLE_GRID_ZOOM = 9;

/**
 * Pads a list with an item for each of a rule's axes to all three.
 * @template T
 * @param {T[]} items
 * @param {T} filler
 * @returns {T[]}
 */
export function widen(items, filler) {
  return [filler, filler, ...items].slice(-3);
}

/**
 * Returns the greatest depth, from 1, at which the picture's longer side is at most so many cells.
 * @param {RuleInfo} info
 * @param {number} side
 */
export function depthWithin({ sizes }, side) {
  const slices = sizes.map((size) => size.slice(-2).map(Number));
  const grows = String(slices[0]) !== String(slices.at(-1));
  const fitting = grows ? slices.filter((lengths) => Math.max(...lengths) <= side).length : 0;
  return Math.min(sizes.length - 1, Math.max(1, fitting - 1));
}

/** @param {bigint[]} size */
export function volumeOf(size) {
  return size.reduce((product, length) => product * length);
}

/** Every list here has all three axes; those that the rule lacks are one cell thick. */
export class Geometry {
  #growth;

  /**
   * @param {RuleInfo} info
   * @param {number} depth
   * @param {string[]} size The grid's at that depth.
   */
  constructor(info, depth, size) {
    this.depth = depth;
    this.axes = size.length;
    this.sides = widen(size.map(BigInt), 1n);
    /** The sides at the first few depths. */
    this.earlySides = info.sizes.map((early) => widen(early.map(Number), 1));
    this.log2Sides = this.sides.map(log2);
    /** Whether an axis stays one cell thick. */
    this.isFlat = AXES.map((axis) => this.sides[axis] === 1n && this.earlySides.every((early) => early[axis] === 1));
    this.#growth = AXES.map((axis) => this.log2Sides[axis] - Math.log2(this.earlySides[0][axis]));
    this.leadAxis = this.isFlat[COLUMN] || this.#growth[ROW] > this.#growth[COLUMN] ? ROW : COLUMN;
  }

  /**
   * Drops the axes that the rule lacks, as the API expects.
   * @template T
   * @param {T[]} items
   */
  narrow(items) {
    return items.slice(-this.axes);
  }

  /** @param {Box} box */
  window(box) {
    return { at: this.narrow(box.at), size: this.narrow(box.size) };
  }

  /**
   * Returns log2 of a cell's length in pixels. Where one axis grows faster, square cells would make a deep grid a hairline,
   * so the other is stretched: fully when the whole grid is in view, and not at all once cells are 16 pixels long.
   * @param {number} axis
   * @param {number} zoom The same for the axis that grows faster.
   */
  zoomAlong(axis, zoom) {
    if (this.isFlat[axis]) {
      return STRIP_ZOOM;
    }
    const lead = WHOLE_GRID_ZOOM - this.#growth[this.leadAxis];
    const stretch = Math.min(WHOLE_GRID_ZOOM - this.#growth[axis], SQUARE_CELL_ZOOM - 1) - lead;
    if (stretch <= 0 || zoom >= SQUARE_CELL_ZOOM) {
      return zoom;
    }
    return zoom + stretch * Math.min(1, (SQUARE_CELL_ZOOM - zoom) / (SQUARE_CELL_ZOOM - lead));
  }
}
