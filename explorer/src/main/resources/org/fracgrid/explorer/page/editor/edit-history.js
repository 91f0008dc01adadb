// Undo and redo.

const KEPT_STEPS = 500;

/** @template T */
export class EditHistory {
  #entries;
  #index = 0;
  /** @type {unknown} */
  #group = null;

  /** @param {T} first */
  constructor(first) {
    this.#entries = [first];
  }

  get current() {
    return this.#entries[this.#index];
  }

  /**
   * @param {T} entry
   * @param {unknown} [group] Entries in a row with the same group, such as the cells of a stroke, are one step.
   * @returns {boolean} Whether a step began.
   */
  record(entry, group = null) {
    const begins = group === null || group !== this.#group;
    this.#entries = [...this.#entries.slice(0, this.#index + (begins ? 1 : 0)), entry].slice(-KEPT_STEPS - 1);
    this.#index = this.#entries.length - 1;
    this.#group = group;
    return begins;
  }

  /** @param {1 | -1} direction Forwards redoes. */
  canMove(direction) {
    return this.#index + direction in this.#entries;
  }

  /** @param {1 | -1} direction */
  move(direction) {
    if (this.canMove(direction)) {
      this.#index += direction;
      this.#group = null;
    }
  }
}
