// Fetches and keeps the colour of each symbol's tile, level by level.

import { ask, Latest, onProblem } from './api.js';
import { notify } from './dom.js';
import { LAYER } from './geometry.js';
import { codeColours, symbolColours } from './palette.js';

/** @typedef {import('./api.js').Answers['colours']} TileColours */

const KEPT_LEVELS = 256;

/** The shades of one rule in one theme. */
export class Shades {
  /** @type {Map<string, TileColours>} */
  #kept = new Map();
  #request = new Latest();
  #requested = '';
  #state;
  #onArrival;
  #plain;
  #newest;

  /**
   * @param {import('./store.js').State} state
   * @param {AbortSignal} signal Aborts when these shades are no longer shown.
   * @param {() => void} onArrival
   */
  constructor(state, signal, onArrival) {
    const colours = symbolColours(state.info, state.dark);
    this.#state = state;
    this.#onArrival = onArrival;
    this.#plain = { mean: colours, contrast: colours };
    this.#newest = this.#plain;
    signal.addEventListener('abort', () => this.#request.next());
  }

  /**
   * Returns a level's colours or, while those are on their way, the last that came, so that the picture never waits.
   * @param {number} level
   * @param {bigint} layer
   */
  want(level, layer) {
    const { geometry } = this.#state.view;
    const layerInTile = layer % geometry.tileSide(LAYER, level);
    const key = `${level} ${layerInTile.toString(16)}`;
    const known = level === 0 ? this.#plain : this.#kept.get(key);
    if (!known && this.#requested !== key) {
      this.#requested = key;
      this.#fetch(key, { depth: level, layer: geometry.axes === 3 ? layerInTile : '' });
    }
    this.#newest = known ?? this.#newest;
    return { ...this.#newest, isFinal: known !== undefined };
  }

  /**
   * @param {string} key
   * @param {{depth: number, layer: bigint | string}} tile
   */
  #fetch(key, tile) {
    const { source, info, dark } = this.#state;
    const keep = (/** @type {TileColours} */ colours) => {
      if (this.#kept.size >= KEPT_LEVELS) {
        this.#kept.clear();
      }
      this.#kept.set(key, colours);
      this.#onArrival();
    };
    ask('colours', { ...source, ...tile, palette: String(codeColours(info, dark)) }, this.#request.next()).then(
      keep,
      onProblem((message) => {
        notify(`Tiles show their own symbol, not their mean colour: ${message}`);
        keep(this.#plain);
      }),
    );
  }
}
