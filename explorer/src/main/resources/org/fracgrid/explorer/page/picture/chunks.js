// Fetches and keeps the picture's data. A chunk is a square of 512 samples a side, 2^grain cells apart. The server answers with
// the tiles under those samples and where they lie, so a chunk's cost does not depend on how many cells it covers.

import { ask, decodeBytes, decodeRaster, onProblem } from '../base/api.js';
import { contextOf, element, notify } from '../base/dom.js';
import { COLUMN, ROW } from '../base/geometry.js';
import { clamp } from '../base/numbers.js';
import { paintCells } from '../base/palette.js';
import { pictured } from '../base/source.js';
import { Ramp } from './ramp.js';

/** @typedef {{key: string, grain: number[], box: import('../base/geometry.js').Box}} Slot What a chunk has to cover. */

const SQUARE_BITS = 9;
const STRIP_BITS = 12;
const SPARE_CHUNKS = 64;
const REQUESTS_AT_ONCE = 3;
const RETRY_MS = 3000;

export class Chunk {
  /** @type {{paint: string[] | Ramp, key: string, canvas: HTMLCanvasElement} | null} */
  #painted = null;

  /**
   * @param {import('../base/api.js').Raster} raster
   * @param {Float32Array | null} logs For a Kronecker power, log10 of each value's size. The raster then holds the signs.
   */
  constructor(raster, logs) {
    this.raster = raster;
    this.logs = logs;
  }

  /**
   * Returns a pixel for each tile. New colours give a new canvas, so that no copy of the old one is taken for it.
   * @param {string[] | Ramp} paint
   */
  image(paint) {
    if (this.#painted?.paint !== paint) {
      const key = paint instanceof Ramp ? paint.key : String(paint);
      const canvas = this.#painted?.key === key ? this.#painted.canvas : this.#paint(paint);
      this.#painted = { paint, key, canvas };
    }
    return this.#painted.canvas;
  }

  /** @param {string[] | Ramp} paint */
  #paint(paint) {
    const { counts, values } = this.raster;
    const canvas = element('canvas', { width: counts[COLUMN], height: counts[ROW] });
    const shades = paint instanceof Ramp && this.logs ? paint.shadesOf(values, this.logs) : values;
    paintCells(contextOf(canvas, { alpha: false }), shades, paint instanceof Ramp ? paint.colours : paint);
    return canvas;
  }
}

/**
 * Returns the slots that cover a view.
 * @param {import('../state/viewport.js').Viewport} view
 * @param {bigint} layer
 * @param {number[]} grain
 * @returns {Slot[]}
 */
export function slotsOf(view, layer, grain) {
  const { isFlat, sides } = view.geometry;
  const { at, size } = view.visibleBox(layer);
  const [rows, columns] = [ROW, COLUMN].map((axis) => {
    const bits = BigInt(grain[axis] + (isFlat[ROW] || isFlat[COLUMN] ? STRIP_BITS : SQUARE_BITS));
    const stretches = [];
    for (let index = at[axis] >> bits; index << bits < at[axis] + size[axis]; index++) {
      const start = index << bits;
      stretches.push({ key: index.toString(16), start, length: clamp(sides[axis] - start, 1n, 1n << bits) });
    }
    return stretches;
  });
  const layerKey = `${grain} ${layer.toString(16)}`;
  return rows.flatMap((row) =>
    columns.map((column) => ({
      key: `${layerKey} ${row.key} ${column.key}`,
      grain,
      box: { at: [layer, row.start, column.start], size: [1n, row.length, column.length] },
    })),
  );
}

/** The chunks of one grid. */
export class Chunks {
  /** @type {Map<string, Chunk>} Least recently used first. */
  #kept = new Map();
  /** @type {Set<string>} */
  #requested = new Set();
  /** @type {Slot[]} */
  #wanted = [];
  #source;
  #hasWeights;
  #geometry;
  #signal;
  #onArrival;

  /**
   * @param {import('../state/store.js').State} state
   * @param {AbortSignal} signal Aborts when the grid is no longer shown.
   * @param {() => void} onArrival
   */
  constructor(state, signal, onArrival) {
    this.#source = pictured(state);
    this.#hasWeights = state.info.kind === 'kron';
    this.#geometry = state.view.geometry;
    this.#signal = signal;
    this.#onArrival = onArrival;
  }

  /** @param {Slot[]} slots */
  hasAll(slots) {
    return slots.every(({ key }) => this.#kept.has(key));
  }

  /**
   * Returns those that are here.
   * @param {Slot[]} slots
   */
  get(slots) {
    return slots.flatMap(({ key }) => {
      const chunk = this.#kept.get(key);
      if (chunk) {
        this.#kept.delete(key);
        this.#kept.set(key, chunk);
      }
      return chunk ?? [];
    });
  }

  /** @param {Slot[]} slots All that are in or near the view; those wanted before and not yet asked for are forgotten. */
  want(slots) {
    this.#wanted = slots;
    for (const slot of slots) {
      if (this.#requested.size < REQUESTS_AT_ONCE && !this.#kept.has(slot.key) && !this.#requested.has(slot.key)) {
        this.#requested.add(slot.key);
        this.#fetch(slot).catch(
          onProblem(({ message }) => {
            notify(message);
            setTimeout(() => this.#finish(slot), RETRY_MS);
          }),
        );
      }
    }
  }

  /** @param {Slot} slot */
  async #fetch(slot) {
    const geometry = this.#geometry;
    const window = { ...geometry.window(slot.box), grain: geometry.narrow(slot.grain) };
    const fields = { ...this.#source, depth: geometry.depth, ...window };
    const answer = await ask(this.#hasWeights ? 'weights' : 'tiles', fields, this.#signal);
    const logs = 'logs' in answer ? new Float32Array(decodeBytes(String(answer.logs)).buffer) : null;
    this.#kept.set(slot.key, new Chunk(decodeRaster(answer), logs));
    for (const key of this.#kept.keys()) {
      if (this.#kept.size > this.#wanted.length + SPARE_CHUNKS) {
        this.#kept.delete(key);
      }
    }
    this.#finish(slot);
  }

  /** @param {Slot} slot */
  #finish(slot) {
    this.#requested.delete(slot.key);
    this.want(this.#wanted);
    this.#onArrival();
  }
}
