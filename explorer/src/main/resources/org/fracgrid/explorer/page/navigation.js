// Every way of moving the view.

import { Latest, onProblem, Problem } from './api.js';
import { findDetail } from './detail.js';
import { notify } from './dom.js';
import { AXIS_NAMES, LAYER, widen } from './geometry.js';
import { shorten } from './numbers.js';
import { boxOf, CELL_ZOOM, middleOf, Viewport, zoomToFit } from './viewport.js';

/**
 * @typedef {import('./viewport.js').Pixel} Pixel
 * @typedef {import('./viewport.js').Point} Point
 */

const GLIDE_MS = 70;
const LANDING_MS = 160;
const COAST_MS = 220;
const LANDING_DOUBLINGS = 4;

export class Navigation {
  #store;
  #animation = 0;
  #search = new Latest();
  /** @type {number | null} */
  #glideTarget = null;
  /** @type {bigint[] | null} A mark that was set with single cells in sight, and so is worth returning to. */
  #exactMark = null;

  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.#store = store;
    store.watch(
      (state) => [state.view.geometry],
      ({ view, mark }) => {
        this.stop();
        this.#exactMark = view.showsCells ? mark : null;
      },
    );
  }

  get #view() {
    return this.#store.state.view;
  }

  stop() {
    cancelAnimationFrame(this.#animation);
    this.#search.next();
    this.#glideTarget = null;
    if (this.#store.state.moving) {
      this.#store.update({ moving: false });
    }
  }

  /** @param {Viewport} view */
  show(view) {
    this.stop();
    this.#store.update({ view });
  }

  showWhole() {
    this.stop();
    this.#store.update({ view: new Viewport(this.#view.geometry, this.#view.frame) }, 'jump');
  }

  /** @param {Pixel} pixel */
  markAt(pixel) {
    const mark = this.#view.isOnGrid(pixel) ? this.#view.cellNear(pixel, this.#store.state.layer) : null;
    this.#exactMark = this.#view.showsCells ? mark : null;
    this.#store.update({ mark });
  }

  /**
   * @param {number} doublings
   * @param {Pixel} [pixel] What stays in place.
   */
  zoomBy(doublings, pixel = this.#view.middle) {
    this.#glide(this.#view.pointAt(pixel), pixel, (this.#glideTarget ?? this.#view.zoom) + doublings, GLIDE_MS);
  }

  /**
   * Goes to any zoom at once, about a place where there is something to see.
   * @param {number} zoom
   */
  zoomTo(zoom) {
    this.#withFocus((cell) => {
      const point = middleOf(boxOf(cell));
      this.#store.update({ mark: cell, view: this.#view.placing(point, this.#view.pixelOf(point), zoom) });
    });
  }

  zoomToCells() {
    this.#withFocus((cell) => this.#land(boxOf(cell), CELL_ZOOM, { mark: cell }));
  }

  /** @param {Pixel} velocity Of the picture, in pixels a millisecond. */
  coast(velocity) {
    const start = this.#view;
    this.#animate(COAST_MS, Math.hypot(velocity.x, velocity.y) * COAST_MS, (share) =>
      start.panned(-velocity.x * COAST_MS * share, -velocity.y * COAST_MS * share),
    );
  }

  /** @param {bigint[]} position A coordinate for each of the rule's axes. */
  goTo(position) {
    const cell = widen(position, 0n);
    cell.forEach((index, axis) => this.#requireInside(axis, index));
    this.#exactMark = cell;
    this.#land(boxOf(cell), this.#view.showsCells ? this.#view.zoom : CELL_ZOOM, { mark: cell });
  }

  /** @param {bigint} layer */
  goToLayer(layer) {
    this.#requireInside(LAYER, layer);
    this.#store.update({ layer }, 'layer');
  }

  /**
   * Brings a box into view, unless it is there already.
   * @param {import('./geometry.js').Box} box
   */
  reveal(box) {
    const { geometry, frame, zoom, showsCells } = this.#view;
    if (showsCells && this.#view.contains(box)) {
      this.#store.update({ layer: box.at[LAYER] });
    } else {
      const roomy = zoomToFit(geometry, frame, (axis) => Math.log2(Number(box.size[axis])));
      this.#land(box, Math.min(roomy, showsCells ? zoom : CELL_ZOOM), null);
    }
  }

  /**
   * @param {number} axis
   * @param {bigint} index
   */
  #requireInside(axis, index) {
    const side = this.#view.geometry.sides[axis];
    if (index < 0n || index >= side) {
      const name = AXIS_NAMES[axis];
      throw new Problem(`${name} ${shorten(index)} is outside the grid, whose ${name}s are 0 to ${shorten(side - 1n)}`);
    }
  }

  /**
   * @param {import('./geometry.js').Box} box
   * @param {number} zoom
   * @param {{mark: bigint[]} | null} jump Null if this follows from a step that Back already undoes.
   */
  #land(box, zoom, jump) {
    const { middle } = this.#view;
    const from = Math.max(this.#view.zoom, zoom - LANDING_DOUBLINGS);
    this.stop();
    const view = this.#view.placing(middleOf(box), middle, from);
    this.#store.update({ ...jump, layer: box.at[LAYER], view }, jump ? 'jump' : undefined);
    this.#glide(middleOf(box), middle, zoom, LANDING_MS);
  }

  /**
   * @param {Point} point
   * @param {Pixel} pixel
   * @param {number} zoom
   * @param {number} pace
   */
  #glide(point, pixel, zoom, pace) {
    const [from, to] = [this.#view.zoom, this.#view.allowedZoom(zoom)];
    const distance = Math.abs(to - from) * 100;
    this.#animate(pace, distance, (share) => this.#view.placing(point, pixel, to - (to - from) * (1 - share)));
    this.#glideTarget = this.#store.state.moving ? to : null;
  }

  /**
   * @param {number} pace The milliseconds in which what is left shrinks by a factor of e.
   * @param {number} distance In pixels, roughly; the movement ends when less than one is left.
   * @param {(share: number) => Viewport} viewAt
   */
  #animate(pace, distance, viewAt) {
    const isInstant = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const start = performance.now();
    const advance = () => {
      const left = Math.exp((start - performance.now()) / pace);
      const moving = !isInstant && left * distance > 1;
      this.#store.update({ view: viewAt(moving ? 1 - left : 1), moving });
      if (moving) {
        this.#animation = requestAnimationFrame(advance);
      } else {
        this.#glideTarget = null;
      }
    };
    this.stop();
    advance();
  }

  /** @param {(cell: bigint[]) => void} action */
  #withFocus(action) {
    this.stop();
    this.#findFocus(this.#search.next()).then((cell) => {
      this.#exactMark = cell;
      action(cell);
    }, onProblem(notify));
  }

  /** @param {AbortSignal} signal */
  async #findFocus(signal) {
    const { view, mark, layer } = this.#store.state;
    const marked = mark && mark[LAYER] === layer && view.contains(boxOf(mark)) ? mark : null;
    const pixel = marked ? view.pixelOf(middleOf(boxOf(marked))) : view.middle;
    if (marked && marked === this.#exactMark) {
      return marked;
    }
    return view.showsCells ? view.cellNear(pixel, layer) : findDetail(this.#store.state, pixel, signal);
  }
}
