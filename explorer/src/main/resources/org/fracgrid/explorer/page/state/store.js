// The page's state. Every part of the page changes it through here, and watches what it needs.

import { ask, Latest, onProblem, Problem } from '../base/api.js';
import { depthWithin, Geometry, LAYER } from '../base/geometry.js';
import { Viewport } from './viewport.js';

/**
 * @typedef {import('../base/api.js').RuleInfo} RuleInfo
 * @typedef {import('../base/api.js').RuleSource} RuleSource
 * @typedef {import('../base/geometry.js').Box} Box
 *
 * @typedef {object} State
 * @property {RuleSource} draft The rule as it was last written, good or not.
 * @property {RuleSource} source The last good rule.
 * @property {RuleInfo} info
 * @property {Viewport} view
 * @property {bigint} layer
 * @property {bigint[] | null} mark The cell that was clicked or gone to.
 * @property {import('./camera.js').Camera | null} camera Null unless the 3D view is open.
 * @property {string} pattern
 * @property {bigint | null} occurrence The number of the occurrence that was stepped to.
 * @property {string} solid
 * @property {string} touch
 * @property {string} sizes
 * @property {string} colours
 * @property {string} panel
 * @property {string} fact The open section of the Facts panel.
 * @property {boolean} dark From here on, nothing is part of a link.
 * @property {Problem | null} ruleProblem Why the draft is no rule.
 * @property {boolean} selecting
 * @property {boolean} moving
 * @property {{shape: number[], cells: string[]} | null} motif The pattern's layout, once it is known to be good.
 * @property {Box | null} outline The selection, or the occurrence that was stepped to.
 * @property {{box: Box, mask: HTMLCanvasElement, starts: number[], shape: number[]} | null} highlights
 */

/** What a link means when it leaves these out. */
export const DEFAULTS = { pattern: '', solid: '', touch: 'face', sizes: '', colours: 'contrast', fact: 'info' };

const PATTERN_RESET = { occurrence: null, outline: null, highlights: null };

/**
 * Returns a depth at which the whole grid fits a screen. Many colours need larger cells to be told apart.
 * @param {RuleInfo} info
 */
export function usualDepth(info) {
  const isGenerator = info.symbols.length === 2 && info.background === '.';
  return depthWithin(info, isGenerator ? 800 : info.symbols.length > 8 ? 40 : 130);
}

/**
 * A rule with no background has no usual solid symbols, so the page names some.
 * @param {Pick<State, 'solid' | 'info'>} state
 */
export function solidOf({ solid, info }) {
  return solid.trim() || (info.background === null ? info.codes[0] : '');
}

/**
 * @param {RuleSource} source
 * @param {RuleInfo} info
 * @param {number} depth
 * @param {AbortSignal} [signal]
 */
export async function loadGeometry(source, info, depth, signal) {
  const size = info.sizes[depth] ?? (await ask('grid', { ...source, depth }, signal)).size;
  return new Geometry(info, depth, size);
}

export class Store {
  /** @type {(() => void)[]} */
  #watchers = [];
  #ruleRequest = new Latest();
  #depthRequest = new Latest();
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
      ...(view.geometry.axes < 3 && { camera: null }),
    };
    this.#notify();
  }

  /**
   * Takes on a link's state, in place of anything that was on its way.
   * @param {Partial<State>} changes
   */
  restore(changes) {
    this.#ruleRequest.next();
    this.#depthRequest.next();
    this.update({ outline: null, ...changes, moving: false });
  }

  /**
   * Starts afresh with a rule.
   * @param {string} rule
   * @param {number} [depth]
   */
  chooseRule(rule, depth) {
    const draft = { rule, seed: '', coding: '' };
    return this.#takeRule(draft, 'rule', async (info, signal) => {
      const geometry = await loadGeometry(draft, info, depth ?? usualDepth(info), signal);
      return { view: new Viewport(geometry, this.state.view.frame), layer: 0n, pattern: '', solid: '', sizes: '' };
    });
  }

  /**
   * Changes the rule, and keeps the view and the questions as far as it can.
   * @param {RuleSource} draft
   * @param {string} [step] As in `update`.
   */
  editRule(draft, step) {
    return this.#takeRule(draft, step, async (info, signal) => {
      const { depth } = this.geometry;
      const growsAlike = String(info.sizes) === String(this.state.info.sizes);
      const keepsDepth = growsAlike || depth !== usualDepth(this.state.info);
      const newDepth = keepsDepth ? Math.min(depth, Number(info.maxDepth)) : usualDepth(info);
      const geometry = await loadGeometry(draft, info, newDepth, signal);
      const isSame = growsAlike && geometry.sides.every((side, axis) => side === this.geometry.sides[axis]);
      return isSame ? {} : { view: new Viewport(geometry, this.state.view.frame), layer: 0n };
    });
  }

  /** @param {bigint} depth */
  async setDepth(depth) {
    const { source, info } = this.state;
    const signal = this.#depthRequest.next();
    if (depth < 0n || depth > BigInt(info.maxDepth)) {
      throw new Problem(`the explorer takes this rule to depths from 0 to ${info.maxDepth}`);
    }
    const geometry = await loadGeometry(source, info, Number(depth), signal);
    const { view, layer } = this.state;
    if (geometry.depth !== view.geometry.depth) {
      const sameLayer = (layer * geometry.sides[LAYER]) / view.geometry.sides[LAYER];
      this.update({ view: view.deepened(geometry), layer: sameLayer }, 'depth');
    }
  }

  /**
   * The draft is kept at once. The picture follows if it is a good rule.
   * @param {RuleSource} draft
   * @param {string | undefined} step
   * @param {(info: RuleInfo, signal: AbortSignal) => Promise<Partial<State>>} further What else changes with it.
   */
  async #takeRule(draft, step, further) {
    const signal = this.#ruleRequest.next();
    this.update({ draft }, step);
    try {
      const info = await ask('rule', draft, signal);
      const changes = await further(info, signal);
      this.#depthRequest.next();
      this.update({ source: draft, info, ruleProblem: null, ...changes });
    } catch (error) {
      onProblem((ruleProblem) => this.update({ ruleProblem }))(error);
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
