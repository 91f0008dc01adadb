// Every way of moving the view.

import { ask, Latest, onProblem, Problem, unlessRefused } from '../base/api.js';
import { notify, notifyOf } from '../base/dom.js';
import { AXIS_NAMES, LAYER, widen } from '../base/geometry.js';
import { shorten } from '../base/numbers.js';
import { solidOf } from '../state/store.js';
import { boxOf, CELL_ZOOM, holds, middleOf, Viewport, zoomToFit } from '../state/viewport.js';

/**
 * @typedef {import('../state/viewport.js').Pixel} Pixel
 * @typedef {import('../state/viewport.js').Point} Point
 *
 * @typedef {object} Aim What a gesture zooms in on.
 * @property {Point} point
 * @property {Pixel} offset From the pointer. While that stays the same, the gesture is still about the same place.
 * @property {number} zoom At which it was taken.
 */

const GLIDE_MS = 70;
const LANDING_MS = 160;
const COAST_MS = 220;
const LANDING_DOUBLINGS = 4;
const REACH_PIXELS = 24;
const AIM_SLACK_PIXELS = 6;
const CENTRAL_SHARE = 0.5;

export class Navigation {
  #store;
  #animation = 0;
  #search = new Latest();
  /** @type {number | null} */
  #glideTarget = null;
  /** @type {Aim | null} */
  #aim = null;
  #isAiming = false;

  /** @param {import('../state/store.js').Store} store */
  constructor(store) {
    this.#store = store;
    store.watch(
      (state) => [state.view.geometry],
      () => this.stop(),
    );
    store.watch(
      (state) => [state.source, state.view.geometry, state.layer],
      () => (this.#aim = null),
    );
  }

  get #view() {
    return this.#store.state.view;
  }

  stop() {
    cancelAnimationFrame(this.#animation);
    this.#search.next();
    this.#glideTarget = null;
    this.#isAiming = false;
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
    this.stop();
    this.#findDetail(this.#boxAround(pixel)).then((mark) => this.#store.update({ mark }), onProblem(notifyOf));
  }

  /**
   * Zooms about the detail under the pointer. Nearly all cells under even a dark pixel are blank, so a zoom that started
   * before the detail was known would lose it. The turns of the wheel add up meanwhile.
   * @param {number} doublings
   * @param {Pixel} pixel
   * @param {number} [pace]
   */
  zoomAt(doublings, pixel, pace = GLIDE_MS) {
    const view = this.#view;
    const zoom = view.allowedZoom((this.#glideTarget ?? view.zoom) + doublings);
    const aimed = this.#aimedFrom(pixel);
    const zoomAbout = (/** @type {Point} */ point) =>
      this.#glide(point, this.#view.pixelOf(point), this.#glideTarget ?? zoom, pace);
    if (!this.#isAiming && !aimed && doublings > 0 && !view.showsCells) {
      this.stop();
      this.#isAiming = true;
      this.#takeAim(pixel).then((aim) => zoomAbout((this.#aim = aim).point), onProblem(notifyOf));
    }
    this.#glideTarget = zoom;
    if (!this.#isAiming) {
      zoomAbout(aimed ?? view.pointAt(pixel));
    }
  }

  /**
   * Follows two fingers.
   * @param {Pixel} from Where their middle was.
   * @param {Pixel} to
   * @param {number} doublings Of their distance.
   */
  pinch(from, to, doublings) {
    this.#store.update({ view: this.#view.panned(from.x - to.x, from.y - to.y) });
    this.zoomAt(doublings, to, 0);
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

  /**
   * Leaves a plain view for the nearest place where two symbols meet, in any layer.
   * @param {boolean} isTooFine Whether it shows only in single cells. Otherwise the zoom stays.
   */
  showDetail(isTooFine) {
    const { view, layer, camera } = this.#store.state;
    const { geometry } = view;
    const solid = camera ? solidOf(this.#store.state) : '';
    const fields = { ...this.#store.grid, ...geometry.window(view.visibleBox(layer)), solid };
    this.stop();
    ask('detail', { ...fields, through: geometry.axes === 3 ? 'true' : '' }, this.#search.next()).then(
      ({ position }) => {
        if (position) {
          const cell = widen(position.map(BigInt), 0n);
          this.#land(boxOf(cell), isTooFine ? CELL_ZOOM : view.zoom, { mark: cell });
        } else {
          notify('No place was found where two symbols meet');
        }
      },
      onProblem(notifyOf),
    );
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
   * @param {number} pace The milliseconds in which what is left shrinks by a factor of e; 0 to go at once.
   * @param {number} distance In pixels, roughly; the movement ends when less than one is left.
   * @param {(share: number) => Viewport} viewAt
   */
  #animate(pace, distance, viewAt) {
    const isInstant = pace === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches;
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

  /** @param {Pixel} pixel */
  #boxAround({ x, y }) {
    const corner = (/** @type {number} */ reach) => ({ x: x + reach, y: y + reach });
    return this.#view.boxBetween(corner(-REACH_PIXELS), corner(REACH_PIXELS), this.#store.state.layer);
  }

  /**
   * Returns the point of the last aim, if the pointer is still on it.
   * @param {Pixel} pixel
   */
  #aimedFrom(pixel) {
    if (!this.#aim || this.#view.zoom < this.#aim.zoom - 1) {
      return null;
    }
    const { point, offset } = this.#aim;
    const { x, y } = this.#view.pixelOf(point);
    return Math.hypot(x - pixel.x - offset.x, y - pixel.y - offset.y) <= AIM_SLACK_PIXELS ? point : null;
  }

  /**
   * Aims at the detail under the pointer. If there is none, the user has chosen a plain place, and gets it.
   * @param {Pixel} pixel
   * @returns {Promise<Aim>}
   */
  async #takeAim(pixel) {
    const view = this.#view;
    const around = this.#boxAround(pixel);
    const cell = await unlessRefused(this.#askDetail(around));
    const point = cell && holds(around, cell) ? middleOf(boxOf(cell)) : view.pointAt(pixel);
    const { x, y } = view.pixelOf(point);
    return { point, offset: { x: x - pixel.x, y: y - pixel.y }, zoom: view.zoom };
  }

  get #markInView() {
    const { view, mark, layer } = this.#store.state;
    return mark && view.showsCell(mark, layer) ? mark : null;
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
    return (await this.#askDetail(box)) ?? box.at.map((start, axis) => start + box.size[axis] / 2n);
  }

  /** @param {import('../base/geometry.js').Box} box */
  async #askDetail(box) {
    const fields = { ...this.#store.grid, ...this.#view.geometry.window(box) };
    const { position } = await ask('detail', fields, this.#search.next());
    return position && widen(position.map(BigInt), 0n);
  }
}
