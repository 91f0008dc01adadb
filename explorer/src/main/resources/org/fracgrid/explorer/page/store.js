// The page's state. Every part of the page changes it through here, and watches what it needs.

import { ask, Latest, Problem } from './api.js';
import { depthWithin, Geometry, LAYER } from './geometry.js';
import { Viewport } from './viewport.js';

/**
 * @typedef {import('./api.js').RuleInfo} RuleInfo
 * @typedef {import('./api.js').RuleSource} RuleSource
 * @typedef {import('./geometry.js').Box} Box
 *
 * @typedef {object} State
 * @property {RuleSource} source The last good rule.
 * @property {RuleInfo} info
 * @property {Viewport} view
 * @property {bigint} layer
 * @property {bigint[] | null} mark The cell that was clicked or gone to.
 * @property {string} pattern
 * @property {bigint | null} occurrence The number of the occurrence that was stepped to.
 * @property {string} solid
 * @property {string} touch
 * @property {string} sizes
 * @property {string} colours
 * @property {string} panel
 * @property {boolean} dark From here on, nothing is part of a link.
 * @property {boolean} selecting
 * @property {boolean} moving
 * @property {{shape: number[], cells: string[]} | null} motif The pattern's layout, once it is known to be good.
 * @property {Box | null} outline The selection, or the occurrence that was stepped to.
 * @property {{box: Box, mask: HTMLCanvasElement, starts: number[], shape: number[]} | null} highlights
 */

/** What a link means when it leaves these out. */
export const DEFAULTS = { pattern: '', solid: '', touch: 'face', sizes: '', colours: 'contrast' };

const PATTERN_RESET = { occurrence: null, outline: null, highlights: null };

/**
 * Returns a depth at which the whole grid fits a screen. Many colours need larger cells to be told apart.
 * @param {RuleInfo} info
 */
export function usualDepth(info) {
  const isGenerator = info.symbols.length === 2 && info.background === '.';
  return depthWithin(info, isGenerator ? 800 : info.symbols.length > 8 ? 40 : 130);
}

export class Store {
  /** @type {(() => void)[]} */
  #watchers = [];
  #ruleRequest = new Latest();
  #notifying = false;
  #changedAgain = false;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    /** @type {(kind: string) => void} Hears of a change that Back should undo, before it is made. */
    this.beforeStep = () => {};
  }

  get geometry() {
    return this.state.view.geometry;
  }

  /** The fields that name the grid in a request. */
  get grid() {
    return { ...this.state.source, depth: this.geometry.depth };
  }

  /**
   * Runs an action now, and again whenever one of its inputs changes.
   * @param {(state: State) => unknown[]} inputs Compared by identity.
   * @param {(state: State, signal: AbortSignal) => void} action The signal aborts when the inputs change again.
   */
  watch(inputs, action) {
    const latest = new Latest();
    /** @type {unknown[] | null} */
    let last = null;
    const check = () => {
      const now = inputs(this.state);
      if (last?.length !== now.length || now.some((value, i) => value !== last?.[i])) {
        last = now;
        action(this.state, latest.next());
      }
    };
    this.#watchers.push(check);
    check();
  }

  /**
   * Applies changes, and drops whatever was worked out from the old values, so that nothing stale is ever shown.
   * @param {Partial<State>} changes
   * @param {string} [step] Names a change that Back should undo.
   */
  update(changes, step) {
    if (step) {
      this.beforeStep(step);
    }
    const old = this.state;
    const { view, source, pattern } = { ...old, ...changes };
    const newMotif = source !== old.source || pattern !== old.pattern;
    const newGrid = view.geometry !== old.view.geometry;
    this.state = {
      ...old,
      ...(newMotif && { motif: null }),
      ...((newMotif || newGrid) && PATTERN_RESET),
      ...(newGrid && { mark: null }),
      ...changes,
    };
    this.#notify();
  }

  /**
   * Takes on a rule if it is good, and otherwise rejects and changes nothing.
   * @param {RuleSource} source
   * @param {'edit' | 'choice'} kind An edit keeps the view and the questions as far as it can.
   */
  async setRule(source, kind) {
    const info = await ask('rule', source, this.#ruleRequest.next());
    const { view, info: oldInfo } = this.state;
    const keepsDepth = kind === 'edit' && view.geometry.depth !== usualDepth(oldInfo);
    const sameShape = kind === 'edit' && new Geometry(info, 0).hasShapeOf(view.geometry);
    const depth = keepsDepth || sameShape ? view.geometry.depth : usualDepth(info);
    const fresh = sameShape ? {} : { view: new Viewport(new Geometry(info, depth), view.frame), layer: 0n };
    this.update({ source, info, ...fresh, ...(kind === 'choice' && { pattern: '', solid: '', sizes: '' }) }, kind);
  }

  /** @param {bigint} depth */
  setDepth(depth) {
    const { info, view, layer } = this.state;
    if (depth < 0n || depth > BigInt(info.maxDepth)) {
      throw new Problem(`the explorer takes depths from 0 to ${info.maxDepth}`);
    }
    if (Number(depth) !== view.geometry.depth) {
      const geometry = new Geometry(info, Number(depth));
      const sameLayer = (layer * geometry.sides[LAYER]) / view.geometry.sides[LAYER];
      this.update({ view: view.deepened(geometry), layer: sameLayer }, 'depth');
    }
  }

  /** A watcher may make changes of its own; those are announced after it returns. */
  #notify() {
    this.#changedAgain = true;
    if (this.#notifying) {
      return;
    }
    this.#notifying = true;
    try {
      while (this.#changedAgain) {
        this.#changedAgain = false;
        this.#watchers.forEach((check) => check());
      }
    } finally {
      this.#notifying = false;
    }
  }
}
