// Keeps the smoothly scaled images of the last frame. A pan then only copies pixels, which is faster and does not shimmer.

import { contextOf, element } from '../base/dom.js';

/** @typedef {Map<HTMLCanvasElement, HTMLCanvasElement>} Copies */

export class ScaledImages {
  #look = '';
  /** @type {Copies} */
  #last = new Map();
  /** @type {Copies} */
  #current = new Map();
  /** Whether this frame looks like the last. While zooming it does not, and a copy would be used only once. */
  isSteady = false;

  /** @param {string} look Names all that a copy depends on, but for which image it is of. */
  startFrame(look) {
    this.isSteady = look === this.#look;
    this.#look = look;
    this.#last = this.isSteady ? this.#current : new Map();
    this.#current = new Map();
  }

  /**
   * @param {HTMLCanvasElement} image
   * @param {number} across The scale. Lengths are rounded up, so that neighbours leave no seam.
   * @param {number} down
   */
  of(image, across, down) {
    let copy = this.#last.get(image);
    if (!copy) {
      copy = element('canvas', { width: Math.ceil(image.width * across), height: Math.ceil(image.height * down) });
      contextOf(copy, { alpha: false }).drawImage(image, 0, 0, copy.width, copy.height);
    }
    this.#current.set(image, copy);
    return copy;
  }
}
