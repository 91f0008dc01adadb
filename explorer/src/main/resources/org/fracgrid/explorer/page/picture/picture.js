// Draws the view on the canvas, in device pixels. The canvas only ever gets a whole picture: while a view's data is on its
// way, the last picture stays.

import { byId, contextOf } from '../base/dom.js';
import { COLUMN, ROW } from '../base/geometry.js';
import { themeOf } from '../base/palette.js';
import { Chunks, slotsOf } from './chunks.js';
import { drawCurve, drawLetters, isCurve } from './glyphs.js';
import { drawCellLines, drawMarks } from './marks.js';
import { Ramp, rangeOf } from './ramp.js';
import { ScaledImages } from './scaled-images.js';
import { Shades } from './shades.js';

/**
 * @typedef {import('../state/store.js').State} State
 * @typedef {import('./chunks.js').Chunk} Chunk
 * @typedef {import('../state/viewport.js').Run} Run
 * @typedef {{chunk: Chunk, runs: Run[], colours: string[]}} Part What is in view of a chunk: its rows and its columns.
 */

const SMOOTH_BELOW_PIXELS = 2;
const LETTERED_CELL_PIXELS = 18;
const CURVED_CELL_PIXELS = 6;
const FETCH_AHEAD_PIXELS = 256;
const STAND_IN_GRAINS = [1, -1, 2, 3, 4];
const MOST_WAIT_MS = 1000;
const REVIEW_MS = 150;

/**
 * Whether all tiles in view have one colour. A ramp's do if they are all 0.
 * @param {Part[]} parts
 */
function isFlat(parts) {
  /** @type {string | undefined} */
  let colour;
  return parts.every(({ chunk: { raster, logs }, runs: [rows, columns], colours }) => {
    for (let row = rows.from; row < rows.from + rows.count; row++) {
      const first = row * raster.counts[COLUMN] + columns.from;
      for (let i = first; i < first + columns.count; i++) {
        const value = raster.values[i];
        if (logs ? value > 0 : colours[value] !== (colour ??= colours[value])) {
          return false;
        }
      }
    }
    return true;
  });
}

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
  /** @type {{state: State, since: number} | null} A slider outruns the server, so one view on its way is seen through. */
  #awaited = null;
  /** @type {Ramp | null} */
  #ramp = null;
  /** @type {{state: State, parts: Part[], time: number} | null} */
  #drawn = null;
  #willReview = false;

  /**
   * @param {import('../state/store.js').Store} store
   * @param {HTMLCanvasElement} canvas
   */
  constructor(store, canvas) {
    this.#store = store;
    this.#canvas = canvas;
    this.#context = contextOf(canvas, { alpha: false });
    this.#clear(store.state);
    const redraw = () => this.#schedule();
    store.watch(
      (state) => [state.source, state.view.geometry],
      (state, signal) => {
        this.#chunks = new Chunks(state, signal, redraw);
        this.#awaited = null;
      },
    );
    store.watch(
      (state) => [state.source, state.view.geometry, state.dark, state.camera === null],
      (state, signal) => {
        this.#shades = new Shades(state, signal, redraw);
        this.#ramp = this.#drawn = null;
        byId('ramp-legend').replaceChildren();
      },
    );
    store.watch((state) => [state.camera ? null : state], redraw);
  }

  #schedule() {
    this.#canvas.ariaBusy = 'true';
    if (!this.#scheduled) {
      this.#scheduled = true;
      requestAnimationFrame(() => {
        this.#scheduled = false;
        if (this.#chunks && this.#shades && !this.#store.state.camera) {
          this.#advance(this.#chunks, this.#shades);
        }
      });
    }
  }

  /**
   * @param {Chunks} chunks
   * @param {Shades} shades
   */
  #advance(chunks, shades) {
    const { state } = this.#store;
    const { view, layer } = state;
    const grain = view.grain();
    const slots = slotsOf(view, layer, grain);
    const isComplete = chunks.hasAll(slots);
    const standIn = isComplete
      ? []
      : STAND_IN_GRAINS.map((step) => slotsOf(view, layer, view.grain(step))).find((other) => chunks.hasAll(other));
    if (!standIn) {
      this.#catchUp(chunks, shades);
      return;
    }
    const { width, height } = view.frame;
    const ahead = view.resized({ width: width + 2 * FETCH_AHEAD_PIXELS, height: height + 2 * FETCH_AHEAD_PIXELS });
    chunks.want(isComplete && !view.isWhole ? slotsOf(ahead, layer, grain) : slots);
    this.#awaited = null;
    const isFinal = this.#draw(state, chunks.get(isComplete ? slots : standIn), shades);
    this.#canvas.ariaBusy = String(!isComplete || !isFinal || state.moving);
  }

  /**
   * @param {Chunks} chunks
   * @param {Shades} shades
   */
  #catchUp(chunks, shades) {
    const slotsFor = (/** @type {State} */ { view, layer }) => slotsOf(view, layer, view.grain());
    const awaited = this.#awaited;
    const hasCome = awaited && chunks.hasAll(slotsFor(awaited.state));
    if (hasCome) {
      this.#draw(awaited.state, chunks.get(slotsFor(awaited.state)), shades);
    }
    const goesOn = awaited && !hasCome && performance.now() - awaited.since < MOST_WAIT_MS;
    this.#awaited = goesOn ? awaited : { state: this.#store.state, since: performance.now() };
    chunks.want(slotsFor(this.#awaited.state));
  }

  /**
   * @param {State} state
   * @param {Chunk[]} chunks They cover the view.
   * @param {Shades} shades
   * @returns {boolean} Whether the colours are final.
   */
  #draw(state, chunks, shades) {
    const { view, layer } = state;
    const levels = chunks.map(({ raster }) => raster.level);
    this.#clear(state);
    this.#scaled.startFrame(String([view.zoom, devicePixelRatio]));
    const parts = chunks.flatMap((chunk) => {
      const shade = shades.of(chunk.raster.level, layer);
      const runs = [ROW, COLUMN].map((axis) => view.runOf(chunk.raster, axis));
      const colours = state.colours === 'mean' ? shade.mean : shade.contrast;
      return runs.every(({ count }) => count > 0) ? { chunk, runs, colours } : [];
    });
    const isKron = state.info.kind === 'kron';
    const ramp = isKron ? (this.#ramp ??= new Ramp(rangeOf(parts), state.dark)) : null;
    for (const { chunk, runs, colours } of parts) {
      this.#drawImage(chunk.image(ramp ?? colours), runs[0], runs[1]);
    }
    drawCellLines(this.#context, state);
    parts.forEach(({ chunk, runs, colours }) => this.#drawGlyphs(state, chunk.raster, runs, colours));
    drawMarks(this.#context, state);
    this.#drawn = { state, parts, time: performance.now() };
    this.#reviewSoon();
    return isKron || shades.want(levels, layer);
  }

  #reviewSoon() {
    if (!this.#willReview) {
      this.#willReview = true;
      setTimeout(() => this.#review(), REVIEW_MS);
    }
  }

  /** Whatever must look at every tile in view is done here, between frames and a few times a second at most. */
  #review() {
    this.#willReview = false;
    if (!this.#drawn) {
      return;
    }
    const { state, parts, time } = this.#drawn;
    if (this.#ramp && performance.now() - time < REVIEW_MS) {
      this.#reviewSoon();
    } else if (this.#ramp) {
      const ramp = new Ramp(rangeOf(parts), state.dark);
      ramp.showLegend(parts.every(({ chunk }) => chunk.raster.level === 0));
      if (ramp.key !== this.#ramp.key) {
        this.#ramp = ramp;
        this.#schedule();
      }
    }
    const box = isFlat(parts) ? state.view.visibleBox(state.layer) : null;
    const { flat } = this.#store.state;
    if (String(Object.values(box ?? {})) !== String(Object.values(flat?.box ?? {}))) {
      this.#store.update({ flat: box && { box, isEmpty: false } });
    }
  }

  /** @param {State} state */
  #clear({ view, dark }) {
    const width = Math.round(view.frame.width * devicePixelRatio);
    const height = Math.round(view.frame.height * devicePixelRatio);
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    this.#context.fillStyle = themeOf(dark).outside;
    this.#context.fillRect(0, 0, width, height);
  }

  /**
   * @param {HTMLCanvasElement} image
   * @param {Run} rows
   * @param {Run} columns
   */
  #drawImage(image, rows, columns) {
    // Whole pixels leave no seam between chunks.
    const edge = (/** @type {Run} */ { start, step }, /** @type {number} */ index) => Math.round(start + index * step);
    const tilePixels = Math.min(rows.step, columns.step);
    const isSmooth = tilePixels < SMOOTH_BELOW_PIXELS && Math.abs(tilePixels - Math.round(tilePixels)) > 1e-4;
    this.#context.imageSmoothingEnabled = isSmooth;
    if (isSmooth && this.#scaled.isSteady && Math.max(rows.step, columns.step) < SMOOTH_BELOW_PIXELS) {
      const copy = this.#scaled.of(image, columns.step, rows.step);
      this.#context.drawImage(copy, edge(columns, -columns.from), edge(rows, -rows.from));
    } else {
      const [left, top] = [edge(columns, 0), edge(rows, 0)];
      const [width, height] = [edge(columns, columns.count) - left, edge(rows, rows.count) - top];
      this.#context.drawImage(image, columns.from, rows.from, columns.count, rows.count, left, top, width, height);
    }
  }

  /**
   * @param {State} state
   * @param {import('../base/api.js').Raster} raster
   * @param {Run[]} runs
   * @param {string[]} colours
   */
  #drawGlyphs({ info, view, dark }, { level, pitch, counts, values }, [rows, columns], colours) {
    if (level > 0 || pitch[ROW] > 1n || pitch[COLUMN] > 1n) {
      return;
    }
    const codeAt = (/** @type {number} */ row, /** @type {number} */ column) =>
      values[(rows.from + row) * counts[COLUMN] + columns.from + column];
    if (isCurve(info) && view.cellPixels >= CURVED_CELL_PIXELS) {
      drawCurve(this.#context, { rows, columns, codeAt }, info, dark);
    } else if (info.codes.length > 2 && view.cellPixels >= LETTERED_CELL_PIXELS) {
      drawLetters(this.#context, { rows, columns, codeAt }, info, colours);
    }
  }
}
