// Fetches and keeps the colour of each symbol's tile, level by level.

import { ask, Latest, onProblem } from '../base/api.js';
import { notify } from '../base/dom.js';
import { codeColours, symbolColours } from '../base/palette.js';
import { pictured } from '../base/source.js';

/** @typedef {import('../base/api.js').Answers['colours']} TileColours */

const KEPT_LEVELS = 256;

/** The shades of one grid in one theme. */
export class Shades {
  /** @type {Map<string, TileColours>} */
  #kept = new Map();
  #request = new Latest();
  #requested = '';
  #state;
  #onArrival;
  #cells;
  #plain;
  #newest;

  /**
   * @param {import('../state/store.js').State} state
   * @param {AbortSignal} signal Aborts when these shades are no longer shown.
   * @param {() => void} onArrival
   */
  constructor(state, signal, onArrival) {
    const both = (/** @type {string[]} */ colours) => ({ mean: colours, contrast: colours });
    this.#state = state;
    this.#onArrival = onArrival;
    this.#cells = both(codeColours(state.info, state.dark));
    this.#plain = both(symbolColours(state.info, state.dark));
    this.#newest = this.#plain;
    signal.addEventListener('abort', () => this.#request.next());
  }

  /**
   * Returns a level's colours or, while those are on their way, the last that were used, so that the picture never waits.
   * @param {number} level
   * @param {bigint} layer
   */
  of(level, layer) {
    if (level === 0) {
      return this.#cells;
    }
    this.#newest = this.#kept.get(keyOf(level, layer)) ?? this.#newest;
    return this.#newest;
  }

  /**
   * Asks for one missing level at a time, and calls off a request for any other.
   * @param {number[]} levels
   * @param {bigint} layer
   * @returns {boolean} Whether all are here.
   */
  want(levels, layer) {
    const missing = levels.find((level) => level > 0 && !this.#kept.has(keyOf(level, layer)));
    const key = missing ? keyOf(missing, layer) : '';
    if (key !== this.#requested) {
      this.#requested = key;
      const signal = this.#request.next();
      if (missing) {
        this.#fetch(missing, layer, signal);
      }
    }
    return !missing;
  }

  /**
   * @param {number} level
   * @param {bigint} layer
   * @param {AbortSignal} signal
   */
  #fetch(level, layer, signal) {
    const { info, dark, view } = this.#state;
    const { depth, axes } = view.geometry;
    const keep = (/** @type {TileColours} */ colours) => {
      if (this.#kept.size >= KEPT_LEVELS) {
        this.#kept.clear();
      }
      this.#kept.set(keyOf(level, layer), colours);
      this.#onArrival();
    };
    const fields = {
      ...pictured(this.#state),
      depth,
      level,
      layer: axes === 3 ? layer : '',
      palette: codeColours(info, dark),
    };
    ask('colours', fields, signal).then(
      keep,
      onProblem(({ message }) => {
        notify(`Tiles show their own symbol, not their mean colour: ${message}`);
        keep(this.#plain);
      }),
    );
  }
}

/**
 * @param {number} level
 * @param {bigint} layer
 */
function keyOf(level, layer) {
  return `${level} ${layer.toString(16)}`;
}
