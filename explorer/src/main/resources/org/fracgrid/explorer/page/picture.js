// Draws the view on the canvas, in device pixels.

import { Chunks } from './chunks.js';
import { contextOf } from './dom.js';
import { drawCurve, drawLetters, isCurve } from './glyphs.js';
import { drawCellLines, drawMarks } from './marks.js';
import { themeOf } from './palette.js';
import { ScaledImages } from './scaled-images.js';
import { Shades } from './shades.js';

/** @typedef {import('./chunks.js').Slot} Slot */

const SMALLEST_TILE_PIXELS = 0.75;
const MOST_TILES = 6e6;
const SMOOTH_BELOW_PIXELS = 2;
const LETTERED_CELL_PIXELS = 18;
const CURVED_CELL_PIXELS = 6;
const FETCH_AHEAD_PIXELS = 256;
const STAND_IN_LEVELS = [3, 2, 1, -1];
const STAND_IN_TILES = 16 * MOST_TILES;

export class Picture {
  #store;
  #canvas;
  #context;
  #scheduled = false;
  #scaled = new ScaledImages();
  /** @type {Chunks | null} */
  #chunks = null;
  /** @type {Shades | null} */
  #shades = null;

  /**
   * @param {import('./store.js').Store} store
   * @param {HTMLCanvasElement} canvas
   */
  constructor(store, canvas) {
    this.#store = store;
    this.#canvas = canvas;
    this.#context = contextOf(canvas, { alpha: false });
    const redraw = () => this.#schedule();
    store.watch(
      (state) => [state.source, state.view.geometry],
      (state, signal) => (this.#chunks = new Chunks(state.source, state.view.geometry, signal, redraw)),
    );
    store.watch(
      (state) => [state.source, state.dark],
      (state, signal) => (this.#shades = new Shades(state, signal, redraw)),
    );
    store.watch((state) => [state], redraw);
  }

  #schedule() {
    this.#canvas.ariaBusy = 'true';
    if (!this.#scheduled) {
      this.#scheduled = true;
      requestAnimationFrame(() => {
        this.#scheduled = false;
        if (this.#chunks && this.#shades) {
          this.#draw(this.#chunks, this.#shades);
        }
      });
    }
  }

  /**
   * @param {Chunks} chunks
   * @param {Shades} shades
   */
  #draw(chunks, shades) {
    const { state } = this.#store;
    const { view, layer } = state;
    const { width, height } = view.frame;
    const level = view.levelFor(
      Math.max(SMALLEST_TILE_PIXELS / devicePixelRatio, Math.sqrt((width * height) / MOST_TILES)),
    );
    const spans = view.spans(level);
    const slots = chunks.slots(spans, level, layer);
    const shade = shades.want(level, layer);
    const colours = state.colours === 'mean' ? shade.mean : shade.contrast;
    const isComplete = slots.filter((slot) => chunks.get(slot)).length === slots.length;
    const ahead = view.resized({ width: width + 2 * FETCH_AHEAD_PIXELS, height: height + 2 * FETCH_AHEAD_PIXELS });
    chunks.want(isComplete && !view.isWhole ? chunks.slots(ahead.spans(level), level, layer) : slots);
    // The old rule's picture stays for the moment that the new one takes, which is calmer than a flash of nothing.
    if (chunks.isEmpty) {
      return;
    }
    this.#clear();
    this.#scaled.startFrame(String([view.zoom, devicePixelRatio, colours]));
    for (const other of isComplete ? [] : STAND_IN_LEVELS.map((step) => level + step)) {
      const otherSpans = other >= 0 && other <= view.geometry.depth ? view.spans(other) : null;
      if (otherSpans && otherSpans[0].count * otherSpans[1].count < STAND_IN_TILES) {
        this.#drawChunks(chunks, chunks.slots(otherSpans, other, layer), colours);
      }
    }
    this.#drawChunks(chunks, slots, colours);
    if (level === 0) {
      drawCellLines(this.#context, state, spans);
      slots.forEach((slot) => this.#drawGlyphs(chunks, slot, colours));
    }
    drawMarks(this.#context, state);
    this.#canvas.ariaBusy = String(!isComplete || !shade.isFinal || state.moving);
  }

  #clear() {
    const { view, dark } = this.#store.state;
    const width = Math.round(view.frame.width * devicePixelRatio);
    const height = Math.round(view.frame.height * devicePixelRatio);
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    this.#context.fillStyle = themeOf(dark).outside;
    this.#context.fillRect(0, 0, width, height);
  }

  /**
   * @param {Chunks} chunks
   * @param {Slot[]} slots
   * @param {string[]} colours
   */
  #drawChunks(chunks, slots, colours) {
    // Whole pixels leave no seam between chunks.
    const snap = (/** @type {number} */ pixel) => Math.round(pixel * devicePixelRatio);
    for (const slot of slots) {
      const { rows, columns } = slot;
      const image = chunks.get(slot)?.image(colours);
      if (!image) {
        continue;
      }
      const [down, across] = [rows.step * devicePixelRatio, columns.step * devicePixelRatio];
      const tilePixels = Math.min(down, across);
      const isSmooth = tilePixels < SMOOTH_BELOW_PIXELS && Math.abs(tilePixels - Math.round(tilePixels)) > 1e-4;
      this.#context.imageSmoothingEnabled = isSmooth;
      if (isSmooth && this.#scaled.isSteady && Math.max(down, across) < SMOOTH_BELOW_PIXELS) {
        const [left, top] = [columns, rows].map(({ start, from, step }) => snap(start - from * step));
        this.#context.drawImage(this.#scaled.of(image, across, down), left, top);
      } else {
        const [left, top] = [snap(columns.start), snap(rows.start)];
        const [width, height] = [snap(columns.end) - left, snap(rows.end) - top];
        this.#context.drawImage(image, columns.from, rows.from, columns.count, rows.count, left, top, width, height);
      }
    }
  }

  /**
   * @param {Chunks} chunks
   * @param {Slot} slot
   * @param {string[]} colours
   */
  #drawGlyphs(chunks, slot, colours) {
    const { info, view, dark } = this.#store.state;
    const chunk = chunks.get(slot);
    if (!chunk) {
      return;
    }
    const [rows, columns] = [slot.rows, slot.columns].map(({ count, start, step }) => ({
      count,
      start: start * devicePixelRatio,
      step: step * devicePixelRatio,
    }));
    const symbolAt = (/** @type {number} */ row, /** @type {number} */ column) =>
      chunk.symbols[(slot.rows.from + row) * chunk.width + slot.columns.from + column];
    if (isCurve(info) && view.cellPixels >= CURVED_CELL_PIXELS) {
      drawCurve(this.#context, { rows, columns, symbolAt }, info, dark);
    } else if (info.codes.length > 2 && view.cellPixels >= LETTERED_CELL_PIXELS) {
      drawLetters(this.#context, { rows, columns, symbolAt }, info, colours);
    }
  }
}
