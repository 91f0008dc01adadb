// Which part of the grid is on the screen. The centre is a BigInt, and only distances from it become doubles, so the view is
// as exact at depth 1000 as at depth 1.

import { COLUMN, LAYER, ROW } from '../base/geometry.js';
import { clamp, scaleDown, scaleUp } from '../base/numbers.js';

/**
 * @typedef {import('../base/geometry.js').Geometry} Geometry
 * @typedef {import('../base/geometry.js').Box} Box
 * @typedef {{x: number, y: number}} Pixel CSS pixels from the canvas's top left corner.
 * @typedef {{x: bigint, y: bigint}} Point A place in the slice, in units of 2^-FRACTION_BITS cells.
 * @typedef {{width: number, height: number}} Frame
 * @typedef {{from: number, count: number, start: number, step: number}} Run The tiles of a raster that are in view along an
 *     axis: the first one's index, how many there are, the device pixel where the first starts, and the length of each.
 */

export const FRACTION_BITS = 24;
export const MAX_ZOOM = 8;
export const CELL_ZOOM = 5;

const FRACTION = BigInt(FRACTION_BITS);
const HALF_CELL = 1n << (FRACTION - 1n);
const LEGIBLE_PIXELS = 4;
const MOST_PIXELS_SAMPLED = 3e6;
const FIT_SHARE = 0.92;
const CRISP_SHARE = 0.8;

/** @param {Box} box */
export function middleOf({ at, size }) {
  const middle = (/** @type {number} */ axis) => (at[axis] << FRACTION) + size[axis] * HALF_CELL;
  return { x: middle(COLUMN), y: middle(ROW) };
}

/** @param {bigint[]} cell */
export function boxOf(cell) {
  return { at: cell, size: [1n, 1n, 1n] };
}

/**
 * @param {Box} box
 * @param {bigint[]} cell
 */
export function holds({ at, size }, cell) {
  return cell.every((index, axis) => index >= at[axis] && index < at[axis] + size[axis]);
}

/**
 * Returns the zoom at which a box fills the frame, given log2 of its length along each axis.
 * @param {Geometry} geometry
 * @param {Frame} frame
 * @param {(axis: number) => number} log2Length
 */
export function zoomToFit(geometry, frame, log2Length) {
  const fits = (/** @type {number} */ zoom, /** @type {number} */ axis, /** @type {number} */ pixels) =>
    geometry.isFlat[axis] || geometry.zoomAlong(axis, zoom) + log2Length(axis) <= Math.log2(pixels * FIT_SHARE);
  let low = -2 * (geometry.log2Sides[ROW] + geometry.log2Sides[COLUMN]) - MAX_ZOOM;
  let high = MAX_ZOOM;
  while (high - low > 1e-6) {
    const zoom = (low + high) / 2;
    [low, high] = fits(zoom, ROW, frame.height) && fits(zoom, COLUMN, frame.width) ? [zoom, high] : [low, zoom];
  }
  return low;
}

/**
 * Returns how far apart the picture's samples may be, in CSS pixels: a device pixel, unless the screen has too many.
 * @param {Frame} frame
 */
function samplePixels({ width, height }) {
  return Math.max(1 / devicePixelRatio, Math.sqrt((width * height) / MOST_PIXELS_SAMPLED));
}

/**
 * Shrinks a little where that makes tiles a whole number of device pixels long, which avoids moiré.
 * @param {Geometry} geometry
 * @param {Frame} frame
 */
function wholeZoom(geometry, frame) {
  const { leadAxis, log2Sides, earlySides, depth } = geometry;
  const zoom = zoomToFit(geometry, frame, (axis) => log2Sides[axis]);
  const length = 2 ** (zoom + log2Sides[leadAxis]);
  // A grid has a tile for each cell of a shallower one.
  const tileCounts = earlySides.slice(0, depth + 1).map((sides) => sides[leadAxis]);
  const tiles = Math.max(1, ...tileCounts.filter((count) => length / count >= samplePixels(frame)));
  const pixels = (length * devicePixelRatio) / tiles;
  const share = Math.floor(pixels) / pixels;
  return share >= CRISP_SHARE ? zoom + Math.log2(share) : zoom;
}

/** Immutable. */
export class Viewport {
  /**
   * @param {Geometry} geometry
   * @param {Frame} frame
   * @param {{centre: Point, zoom: number} | null} [place] Null shows the whole grid, in a frame of any size.
   */
  constructor(geometry, frame, place = null) {
    const whole = middleOf({ at: [0n, 0n, 0n], size: geometry.sides });
    const inside = (/** @type {bigint} */ value, /** @type {number} */ axis) =>
      geometry.isFlat[axis] ? HALF_CELL : clamp(value, 0n, geometry.sides[axis] << FRACTION);
    this.geometry = geometry;
    this.frame = frame;
    this.isWhole = place === null;
    this.wholeZoom = wholeZoom(geometry, frame);
    /** log2 of a cell's length in CSS pixels. */
    this.zoom = place ? this.allowedZoom(place.zoom) : this.wholeZoom;
    this.centre = place ? { x: inside(place.centre.x, COLUMN), y: inside(place.centre.y, ROW) } : whole;
  }

  get middle() {
    return { x: this.frame.width / 2, y: this.frame.height / 2 };
  }

  /** The shorter side of a cell, in CSS pixels. */
  get cellPixels() {
    return Math.min(this.pixelsPerCell(ROW), this.pixelsPerCell(COLUMN));
  }

  /** Whether single cells can be told apart and pointed at. */
  get showsCells() {
    return this.cellPixels >= LEGIBLE_PIXELS;
  }

  /** @param {number} zoom */
  allowedZoom(zoom) {
    return clamp(zoom, this.wholeZoom - 1, MAX_ZOOM);
  }

  /** @param {number} axis */
  pixelsPerCell(axis) {
    return 2 ** this.geometry.zoomAlong(axis, this.zoom);
  }

  /** @param {Frame} frame */
  resized(frame) {
    return new Viewport(this.geometry, frame, this.isWhole ? null : this);
  }

  /**
   * Shows the same part of the same rule's grid at another depth.
   * @param {Geometry} geometry
   */
  deepened(geometry) {
    const moved = (/** @type {bigint} */ value, /** @type {number} */ axis) =>
      (value * geometry.sides[axis]) / this.geometry.sides[axis];
    const centre = { x: moved(this.centre.x, COLUMN), y: moved(this.centre.y, ROW) };
    const zoom = this.zoom + this.geometry.log2Sides[geometry.leadAxis] - geometry.log2Sides[geometry.leadAxis];
    return new Viewport(geometry, this.frame, this.isWhole ? null : { centre, zoom });
  }

  /**
   * Returns the view that has a point at a pixel.
   * @param {Point} point
   * @param {Pixel} pixel
   * @param {number} [zoom]
   */
  placing(point, pixel, zoom = this.zoom) {
    const allowed = this.allowedZoom(zoom);
    const offset = this.#offsetOf(pixel, allowed);
    const centre = { x: point.x - offset.x, y: point.y - offset.y };
    return new Viewport(this.geometry, this.frame, { centre, zoom: allowed });
  }

  /**
   * Moves the view right and down.
   * @param {number} x In pixels.
   * @param {number} y
   */
  panned(x, y) {
    return this.placing(this.centre, { x: this.middle.x - x, y: this.middle.y - y });
  }

  /** @param {Pixel} pixel */
  pointAt(pixel) {
    const offset = this.#offsetOf(pixel, this.zoom);
    return { x: this.centre.x + offset.x, y: this.centre.y + offset.y };
  }

  /** @param {Point} point */
  pixelOf(point) {
    return { x: this.#along(COLUMN, point.x), y: this.#along(ROW, point.y) };
  }

  /**
   * Returns the cell at a pixel, or the nearest one if that is off the grid.
   * @param {Pixel} pixel
   * @param {bigint} layer
   */
  cellNear(pixel, layer) {
    const { x, y } = this.pointAt(pixel);
    return [layer, y >> FRACTION, x >> FRACTION].map((index, axis) => clamp(index, 0n, this.geometry.sides[axis] - 1n));
  }

  /** @param {Pixel} pixel */
  isOnGrid(pixel) {
    const { x, y } = this.pointAt(pixel);
    const { sides } = this.geometry;
    return x >= 0n && y >= 0n && x >> FRACTION < sides[COLUMN] && y >> FRACTION < sides[ROW];
  }

  /**
   * Returns the cells from one pixel's to another's.
   * @param {Pixel} from
   * @param {Pixel} to
   * @param {bigint} layer
   */
  boxBetween(from, to, layer) {
    return boxAround(this.cellNear(from, layer), this.cellNear(to, layer));
  }

  /** @param {bigint} layer */
  visibleBox(layer) {
    return this.boxBetween({ x: 0, y: 0 }, { x: this.frame.width - 0.01, y: this.frame.height - 0.01 }, layer);
  }

  /**
   * Returns a box's edges in pixels, which may be infinite.
   * @param {Box} box
   */
  edgesOf({ at, size }) {
    const edge = (/** @type {number} */ axis, /** @type {bigint} */ index) => this.#along(axis, index << FRACTION);
    return {
      left: edge(COLUMN, at[COLUMN]),
      top: edge(ROW, at[ROW]),
      right: edge(COLUMN, at[COLUMN] + size[COLUMN]),
      bottom: edge(ROW, at[ROW] + size[ROW]),
    };
  }

  /** @param {Point} point */
  shows(point) {
    const { x, y } = this.pixelOf(point);
    return x >= 0 && y >= 0 && x <= this.frame.width && y <= this.frame.height;
  }

  /**
   * @param {bigint[]} cell
   * @param {bigint} layer The one in view.
   */
  showsCell(cell, layer) {
    return cell[LAYER] === layer && this.shows(middleOf(boxOf(cell)));
  }

  /** @param {Box} box */
  contains(box) {
    const { left, top, right, bottom } = this.edgesOf(box);
    return left >= 0 && top >= 0 && right <= this.frame.width && bottom <= this.frame.height;
  }

  /**
   * Returns, for each axis, log2 of the cells from one sample of the picture to the next.
   * @param {number} [coarser] Doublings of that distance.
   */
  grain(coarser = 0) {
    // The slack keeps a tile of exactly one pixel from being lost to rounding.
    const bits = Math.log2(samplePixels(this.frame)) + coarser + 1e-4;
    return [
      0,
      ...[ROW, COLUMN].map((axis) => Math.max(0, Math.floor(bits - this.geometry.zoomAlong(axis, this.zoom)))),
    ];
  }

  /**
   * @param {{at: bigint[], pitch: bigint[], counts: number[]}} raster
   * @param {number} axis
   * @returns {Run}
   */
  runOf({ at, pitch, counts }, axis) {
    const origin = this.#along(axis, at[axis] << FRACTION);
    const step = scaleDown(pitch[axis], -this.geometry.zoomAlong(axis, this.zoom));
    const from = clamp(Math.floor(-origin / step), 0, counts[axis]);
    const end = Math.ceil(((axis === ROW ? this.frame.height : this.frame.width) - origin) / step);
    const count = clamp(end, from, counts[axis]) - from;
    return { from, count, start: (origin + from * step) * devicePixelRatio, step: step * devicePixelRatio };
  }

  /**
   * @param {number} axis
   * @param {bigint} value
   */
  #along(axis, value) {
    const [centre, middle] = axis === ROW ? [this.centre.y, this.middle.y] : [this.centre.x, this.middle.x];
    return middle + scaleDown(value - centre, FRACTION_BITS - this.geometry.zoomAlong(axis, this.zoom));
  }

  /**
   * @param {Pixel} pixel
   * @param {number} zoom
   */
  #offsetOf(pixel, zoom) {
    return {
      x: scaleUp(pixel.x - this.middle.x, FRACTION_BITS - this.geometry.zoomAlong(COLUMN, zoom)),
      y: scaleUp(pixel.y - this.middle.y, FRACTION_BITS - this.geometry.zoomAlong(ROW, zoom)),
    };
  }
}

/**
 * Returns the box that has two cells of one layer as its corners.
 * @param {bigint[]} one
 * @param {bigint[]} other
 * @returns {Box}
 */
export function boxAround(one, other) {
  const at = one.map((index, axis) => (index < other[axis] ? index : other[axis]));
  return { at, size: at.map((least, axis) => (axis === LAYER ? 1n : one[axis] + other[axis] - 2n * least + 1n)) };
}
