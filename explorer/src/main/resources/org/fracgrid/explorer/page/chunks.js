// Fetches and keeps the picture's data. A chunk is a square of the grid `level` steps up, each of whose cells stands for a
// whole tile, so its cost does not depend on how many cells it covers.

import { ask, decodeBytes, onProblem } from './api.js';
import { contextOf, element, notify } from './dom.js';
import { COLUMN, LAYER, ROW } from './geometry.js';
import { paintCells } from './palette.js';

/**
 * @typedef {import('./viewport.js').Span} Span
 * @typedef {{from: number, count: number, start: number, end: number, step: number}} Cut The part of a chunk that is in view
 *     along an axis: its first cell, the number of cells, the pixels where it starts and ends, and a cell's length.
 * @typedef {{key: string, level: number, at: bigint[], rows: Cut, columns: Cut}} Slot Where a chunk goes on the screen.
 */

const SQUARE_SIDE = 512;
const STRIP_LENGTH = 4096;
const SPARE_CHUNKS = 64;
const REQUESTS_AT_ONCE = 3;
const RETRY_MS = 3000;

class Chunk {
  #paintedWith = '';
  #canvas;

  /**
   * @param {Uint8Array} symbols
   * @param {number} width
   */
  constructor(symbols, width) {
    this.symbols = symbols;
    this.width = width;
    this.#canvas = element('canvas', { width, height: symbols.length / width });
  }

  /** @param {string[]} colours */
  image(colours) {
    if (this.#paintedWith !== String(colours)) {
      this.#paintedWith = String(colours);
      paintCells(contextOf(this.#canvas, { alpha: false }), this.symbols, colours);
    }
    return this.#canvas;
  }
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
  #geometry;
  #signal;
  #onArrival;
  #side;

  /**
   * @param {import('./api.js').RuleSource} source
   * @param {import('./geometry.js').Geometry} geometry
   * @param {AbortSignal} signal Aborts when the grid is no longer shown.
   * @param {() => void} onArrival
   */
  constructor(source, geometry, signal, onArrival) {
    this.#source = source;
    this.#geometry = geometry;
    this.#signal = signal;
    this.#onArrival = onArrival;
    this.#side = geometry.factors[ROW] === 1 || geometry.factors[COLUMN] === 1 ? STRIP_LENGTH : SQUARE_SIDE;
  }

  get isEmpty() {
    return this.#kept.size === 0;
  }

  /**
   * @param {Span[]} spans
   * @param {number} level
   * @param {bigint} layer
   * @returns {Slot[]}
   */
  slots(spans, level, layer) {
    const tileLayer = layer / this.#geometry.tileSide(LAYER, level);
    const [rowCuts, columnCuts] = spans.map((span) => this.#cut(span));
    const layerKey = `${level} ${tileLayer.toString(16)}`;
    return rowCuts.flatMap((rows) =>
      columnCuts.map((columns) => {
        const at = [tileLayer, rows.at, columns.at];
        return { key: `${layerKey} ${rows.key} ${columns.key}`, level, at, rows, columns };
      }),
    );
  }

  /** @param {Slot} slot */
  get({ key }) {
    const chunk = this.#kept.get(key);
    if (chunk) {
      this.#kept.delete(key);
      this.#kept.set(key, chunk);
    }
    return chunk;
  }

  /** @param {Slot[]} slots All that are in or near the view; those wanted before and not yet asked for are forgotten. */
  want(slots) {
    this.#wanted = slots;
    for (const slot of slots) {
      if (this.#requested.size < REQUESTS_AT_ONCE && !this.#kept.has(slot.key) && !this.#requested.has(slot.key)) {
        this.#requested.add(slot.key);
        this.#fetch(slot).catch(
          onProblem((message) => {
            notify(message);
            setTimeout(() => this.#finish(slot), RETRY_MS);
          }),
        );
      }
    }
  }

  /** @param {Span} span */
  #cut({ first, count, start, step }) {
    const cuts = [];
    for (let done = 0; done < count;) {
      const from = Number((first + BigInt(done)) % BigInt(this.#side));
      const length = Math.min(this.#side - from, count - done);
      const at = first + BigInt(done - from);
      const [begin, end] = [start + done * step, start + (done + length) * step];
      cuts.push({ at, key: at.toString(16), from, count: length, start: begin, end, step });
      done += length;
    }
    return cuts;
  }

  /** @param {Slot} slot */
  async #fetch(slot) {
    const geometry = this.#geometry;
    const size = slot.at.map((start, axis) => {
      const rest = geometry.sides[axis] / geometry.tileSide(axis, slot.level) - start;
      return axis === LAYER ? 1n : rest < this.#side ? rest : BigInt(this.#side);
    });
    const fields = { ...this.#source, depth: geometry.depth - slot.level, ...geometry.window({ at: slot.at, size }) };
    const { cells } = await ask('cells', fields, this.#signal);
    this.#kept.set(slot.key, new Chunk(decodeBytes(cells), Number(size[COLUMN])));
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
