// The shape of a grid, and of the slice of it that the picture shows.

/**
 * @typedef {import('./api.js').RuleInfo} RuleInfo
 * @typedef {{at: bigint[], size: bigint[]}} Box Layer, row and column.
 */

export const LAYER = 0;
export const ROW = 1;
export const COLUMN = 2;
export const AXIS_NAMES = ['layer', 'row', 'column'];

const STRIP_ZOOM = Math.log2(96);
const SQUARE_CELL_ZOOM = 4;
const WHOLE_GRID_ZOOM = 9;
const KEPT_POWERS = 32;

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
export function depthWithin(info, side) {
  const { factors, seed } = new Geometry(info, 0);
  const depths = [ROW, COLUMN].map((axis) => Math.log(side / seed[axis]) / Math.log(factors[axis]));
  const depth = Math.floor(Math.min(...depths));
  return Number.isFinite(depth) ? Math.max(1, depth) : 1;
}

/** Every list here has all three axes; those that the rule lacks are one cell thick. */
export class Geometry {
  /** @type {Map<string, bigint>} */
  #powers = new Map();

  /**
   * @param {RuleInfo} info
   * @param {number} depth
   */
  constructor(info, depth) {
    this.depth = depth;
    this.axes = info.factors.length;
    this.factors = widen(info.factors.map(Number), 1);
    this.seed = widen(info.seedSize.map(Number), 1);
    this.sides = this.seed.map((length, axis) => BigInt(length) * this.tileSide(axis, depth));
    this.leadAxis = this.factors[ROW] > this.factors[COLUMN] ? ROW : COLUMN;
  }

  /**
   * Returns the length of a tile: the cells that grow from one cell in so many levels.
   * @param {number} axis
   * @param {number} level
   */
  tileSide(axis, level) {
    const key = `${this.factors[axis]}^${level}`;
    if (this.#powers.size > KEPT_POWERS) {
      this.#powers.clear();
    }
    const power = this.#powers.get(key) ?? BigInt(this.factors[axis]) ** BigInt(level);
    this.#powers.set(key, power);
    return power;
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

  /** @param {number} axis */
  log2Side(axis) {
    return Math.log2(this.seed[axis]) + this.depth * Math.log2(this.factors[axis]);
  }

  /**
   * Returns log2 of a cell's length in pixels. With unequal factors, square cells would make a deep grid a hairline, so
   * the shorter axis is stretched: fully when the whole grid is in view, and not at all once cells are 16 pixels long.
   * @param {number} axis
   * @param {number} zoom The same for the axis with the larger factor.
   */
  zoomAlong(axis, zoom) {
    if (this.factors[axis] === 1) {
      return STRIP_ZOOM;
    }
    const whole = (/** @type {number} */ along) => WHOLE_GRID_ZOOM - this.depth * Math.log2(this.factors[along]);
    const lead = whole(this.leadAxis);
    const stretch = Math.min(whole(axis), SQUARE_CELL_ZOOM - 1) - lead;
    if (stretch <= 0 || zoom >= SQUARE_CELL_ZOOM) {
      return zoom;
    }
    return zoom + stretch * Math.min(1, (SQUARE_CELL_ZOOM - zoom) / (SQUARE_CELL_ZOOM - lead));
  }

  /** @param {Geometry} other */
  hasShapeOf(other) {
    return String([this.factors, this.seed]) === String([other.factors, other.seed]);
  }
}
