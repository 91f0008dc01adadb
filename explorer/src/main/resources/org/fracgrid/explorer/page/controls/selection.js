// Turns the cells that are dragged over into the pattern or, for a panel that measures, into its window.

import { ask, decodeRaster, Latest, onProblem } from '../base/api.js';
import { asCells, writeBlock } from '../base/blocks.js';
import { notify, notifyOf } from '../base/dom.js';
import { clamp } from '../base/numbers.js';
import { takesWindow } from '../state/store.js';
import { boxAround } from '../state/viewport.js';

/** @typedef {import('../state/viewport.js').Pixel} Pixel */

export class Selection {
  #store;
  #occurrences;
  #navigation;
  #request = new Latest();
  /** @type {{from: bigint[], to: bigint[]} | null} */
  #corners = null;
  #isByKeys = false;

  /**
   * @param {import('../state/store.js').Store} store
   * @param {import('./occurrences.js').Occurrences} occurrences
   * @param {import('./navigation.js').Navigation} navigation
   */
  constructor(store, occurrences, navigation) {
    this.#navigation = navigation;
    this.#store = store;
    this.#occurrences = occurrences;
    store.watch(
      (state) => [state.source, state.view.geometry],
      () => {
        this.#request.next();
        this.cancel();
      },
    );
  }

  /**
   * @param {Pixel} pixel
   * @returns {boolean} Whether a selection began.
   */
  begin(pixel) {
    const { view, layer } = this.#store.state;
    if (!view.showsCells && !takesWindow(this.#store.state)) {
      notify('Zoom in until single cells show, then select some');
      return false;
    }
    const cell = view.cellNear(pixel, layer);
    this.#occurrences.clear();
    this.#store.update({ mark: null });
    this.#isByKeys = false;
    this.#show(cell, cell);
    return true;
  }

  /** @param {Pixel} pixel */
  extendTo(pixel) {
    const { view, layer } = this.#store.state;
    if (this.#corners) {
      this.#show(this.#corners.from, view.cellNear(pixel, layer));
    }
  }

  /** @param {number[]} direction Down and right. A new selection starts at the centre. */
  extendBy(direction) {
    if (!this.#corners) {
      this.#isByKeys = this.begin(this.#store.state.view.middle);
    }
    if (this.#corners) {
      const { from, to } = this.#corners;
      const { sides } = this.#store.geometry;
      this.#show(
        from,
        [0, ...direction].map((step, axis) => clamp(to[axis] + BigInt(step), 0n, sides[axis] - 1n)),
      );
    }
  }

  cancel() {
    if (this.#corners) {
      this.#corners = null;
      this.#store.update({ outline: null });
    }
  }

  /** Letting go of Shift ends only a selection that the arrow keys made. */
  finishKeys() {
    if (this.#isByKeys) {
      this.finish();
    }
  }

  finish() {
    if (!this.#corners) {
      return;
    }
    const box = boxAround(this.#corners.from, this.#corners.to);
    this.#corners = null;
    if (takesWindow(this.#store.state)) {
      this.#store.update({ window: box, outline: null, selecting: false }, 'window');
    } else {
      this.#count(box).catch(onProblem(notifyOf));
    }
  }

  /** @param {import('../base/geometry.js').Box} box */
  async #count(box) {
    const window = this.#store.geometry.window(box);
    const { counts, values } = decodeRaster(
      await ask('tiles', { ...this.#store.grid, ...window }, this.#request.next()),
    );
    const { info, panel } = this.#store.state;
    const pattern = asCells(writeBlock({ shape: counts, cells: Array.from(values, (code) => info.codes[code]) }), info);
    this.#store.update({ pattern, panel: 'count', outline: box }, 'selection');
    if (panel !== 'count') {
      // The panel may have taken the selection's part of the picture.
      this.#navigation.reveal(box);
    }
    this.#occurrences.startAt(window.at);
  }

  /**
   * @param {bigint[]} from
   * @param {bigint[]} to
   */
  #show(from, to) {
    this.#corners = { from, to };
    this.#store.update({ outline: boxAround(from, to) });
  }
}
