// Every way of moving the view.

import { ask, Latest, onProblem, Problem } from '../base/api.js';
import { notifyOf } from '../base/dom.js';
import { AXIS_NAMES, LAYER, widen } from '../base/geometry.js';
import { shorten } from '../base/numbers.js';
import { boxOf, CELL_ZOOM, middleOf, Viewport, zoomToFit } from '../state/viewport.js';

/**
 * @typedef {import('../state/viewport.js').Pixel} Pixel
 * @typedef {import('../state/viewport.js').Point} Point
 */

const GLIDE_MS = 70;
const LANDING_MS = 160;
const COAST_MS = 220;
const LANDING_DOUBLINGS = 4;
const CLICK_REACH_PIXELS = 24;
const CENTRAL_SHARE = 0.5;

export class Navigation {
  #store;
  #animation = 0;
  #search = new Latest();
  /** @type {number | null} */
  #glideTarget = null;

  /** @param {import('../state/store.js').Store} store */
  constructor(store) {
    this.#store = store;
    store.watch(
      (state) => [state.view.geometry],
      () => this.stop(),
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

  /**
   * Zoomed out, a pixel holds many cells and nearly all are blank, so the mark goes to the nearest that is not.
   * @param {Pixel} pixel
   */
  markAt(pixel) {
    const { view, layer } = this.#store.state;
    if (view.showsCells || !view.isOnGrid(pixel)) {
      this.#store.update({ mark: view.isOnGrid(pixel) ? view.cellNear(pixel, layer) : null });
      return;
    }
    const corner = (/** @type {number} */ reach) => ({ x: pixel.x + reach, y: pixel.y + reach });
    const around = view.boxBetween(corner(-CLICK_REACH_PIXELS), corner(CLICK_REACH_PIXELS), layer);
    this.#findDetail(around).then((mark) => this.#store.update({ mark }), onProblem(notifyOf));
  }

  /**
   * @param {number} doublings
   * @param {Pixel} pixel What stays in place.
   */
  zoomAt(doublings, pixel) {
    this.#glide(this.#view.pointAt(pixel), pixel, (this.#glideTarget ?? this.#view.zoom) + doublings, GLIDE_MS);
  }

  /**
   * Zooms about the mark if that is in view. Otherwise it zooms about the middle, unless that would leave nothing to see.
   * @param {number} doublings
   */
  zoomBy(doublings) {
    const { middle, centre, frame } = this.#view;
    const mark = this.#markInView;
    if (mark || doublings < 0) {
      const point = mark ? middleOf(boxOf(mark)) : centre;
      this.#glide(point, this.#view.pixelOf(point), (this.#glideTarget ?? this.#view.zoom) + doublings, GLIDE_MS);
      return;
    }
    const zoom = this.#view.allowedZoom((this.#glideTarget ?? this.#view.zoom) + doublings);
    this.#withFocus((cell) => {
      const central = { width: frame.width * CENTRAL_SHARE, height: frame.height * CENTRAL_SHARE };
      const point = middleOf(boxOf(cell));
      if (this.#view.placing(centre, middle, zoom).resized(central).shows(point)) {
        this.#glide(centre, middle, zoom, GLIDE_MS);
      } else {
        this.#glide(point, this.#pixelFor(cell), zoom, GLIDE_MS);
      }
    });
    this.#glideTarget = zoom;
  }

  /**
   * Goes to any zoom at once, about a place where there is something to see.
   * @param {number} zoom
   */
  zoomTo(zoom) {
    this.#withFocus((cell) =>
      this.#store.update({ mark: cell, view: this.#view.placing(middleOf(boxOf(cell)), this.#pixelFor(cell), zoom) }),
    );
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
    this.#land(boxOf(cell), this.#view.showsCells ? this.#view.zoom : CELL_ZOOM, { mark: cell });
  }

  /** @param {bigint} layer */
  goToLayer(layer) {
    this.#requireInside(LAYER, layer);
    this.#store.update({ layer }, 'layer');
  }

  /**
   * Brings a box into view, unless it is there already.
   * @param {import('../base/geometry.js').Box} box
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
   * @param {import('../base/geometry.js').Box} box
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

  get #markInView() {
    const { view, mark, layer } = this.#store.state;
    const isInView = mark && mark[LAYER] === layer && view.shows(middleOf(boxOf(mark)));
    return isInView ? mark : null;
  }

  /**
   * Returns where a cell is or, if that is out of view, the middle.
   * @param {bigint[]} cell
   */
  #pixelFor(cell) {
    const point = middleOf(boxOf(cell));
    return this.#view.shows(point) ? this.#view.pixelOf(point) : this.#view.middle;
  }

  /** @param {(cell: bigint[]) => void} action Gets the mark if that is in view, or else a cell with something to see. */
  #withFocus(action) {
    this.stop();
    const mark = this.#markInView;
    if (mark) {
      action(mark);
    } else {
      this.#findDetail(this.#view.visibleBox(this.#store.state.layer)).then(action, onProblem(notifyOf));
    }
  }

  /**
   * Returns a cell near a box's middle where two symbols meet or, if the layer is plain, that middle.
   * @param {import('../base/geometry.js').Box} box
   */
  async #findDetail(box) {
    const fields = { ...this.#store.grid, ...this.#view.geometry.window(box) };
    const { position } = await ask('detail', fields, this.#search.next());
    return position ? widen(position.map(BigInt), 0n) : box.at.map((start, axis) => start + box.size[axis] / 2n);
  }
}
