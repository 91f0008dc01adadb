// The page's state. Every part of the page changes it through here, and watches what it needs.

import { Latest, onProblem, Problem } from '../base/api.js';
import { LAYER } from '../base/geometry.js';
import { pictured, plainSource } from '../base/source.js';
import { solidWindow } from './camera.js';
import { loadGeometry, loadRule, usualDepth, usualLayer } from './loading.js';
import { Viewport } from './viewport.js';

/**
 * @typedef {import('../base/api.js').RuleInfo} RuleInfo
 * @typedef {import('../base/source.js').RuleSource} RuleSource
 * @typedef {import('../base/geometry.js').Box} Box
 * @typedef {import('./loading.js').LoadedRule} LoadedRule
 * @typedef {import('./viewport.js').Frame} Frame
 *
 * @typedef {object} Place What a link holds, besides the settings.
 * @property {RuleSource} draft The rule as it was last written, good or not. The `source` is the last good one.
 * @property {Viewport} view
 * @property {bigint} layer
 * @property {bigint[] | null} mark The cell that was clicked or gone to.
 * @property {import('./camera.js').Camera | null} camera Null unless the 3D view is open.
 * @property {Frame | null} heldFrame The view's frame in 3D. It cuts out the solid, so it does not follow the screen.
 * @property {bigint | null} occurrence The number of the occurrence that was stepped to.
 * @property {Box | null} window What is measured in place of the whole grid.
 * @property {string} panel
 *
 * @typedef {object} Passing What no link holds.
 * @property {boolean} dark
 * @property {Frame} screen The room that the picture has.
 * @property {Problem | null} ruleProblem Why the draft is no rule.
 * @property {boolean} selecting
 * @property {boolean} moving
 * @property {{box: Box, isEmpty: boolean} | null} flat The cells that were drawn, if they all look alike. Only the 3D view
 *     knows by itself that they are empty.
 * @property {{shape: number[], cells: string[]} | null} motif The pattern's layout, once it is known to be good.
 * @property {Box | null} outline The selection, or the occurrence that was stepped to.
 * @property {{box: Box, mask: HTMLCanvasElement, starts: number[], shape: number[]} | null} highlights
 *
 * @typedef {LoadedRule & Place & typeof SETTINGS & Passing} State
 */

/** The panels' fields, by their names in a link and in its order, with what a link means when it leaves them out. */
export const SETTINGS = {
  fact: 'info',
  pattern: '',
  solid: '',
  touch: 'face',
  sizes: '',
  colours: 'contrast',
  largest: '',
  taken: 'depth',
  reach: '',
  per: '',
  axis: 'col',
  q: '',
};

const PATTERN_RESET = { occurrence: null, outline: null, highlights: null };
/** The settings that suit one rule, and would be wrong or slow for the next. */
const RULE_RESET = { pattern: '', solid: '', sizes: '', largest: '', reach: '', per: '', axis: SETTINGS.axis };

/**
 * A rule with no background has no usual solid symbols, so the page names some.
 * @param {Pick<State, 'solid' | 'info'>} state
 */
export function solidOf({ solid, info }) {
  return solid.trim() || (info.background === null ? info.codes[0] : '');
}

/**
 * The same, for a question that takes the rule's values if it has any.
 * @param {State} state
 */
export function maskOf(state) {
  return state.info.valuesStated ? state.solid.trim() : solidOf(state);
}

/** @param {State} state */
export function cellsInView({ view, layer, camera }) {
  return camera ? solidWindow(view, layer).shown : view.visibleBox(layer);
}

/**
 * Whether the open panel asks about a window.
 * @param {State} state
 */
export function takesWindow({ panel, fact }) {
  return panel === 'measure' || (panel === 'facts' && ['correlation', 'runs'].includes(fact));
}

/**
 * Returns the fields that name what is measured: the grid, or its window.
 * @param {State} state
 */
export function measured({ source, view, window }) {
  return { ...source, depth: view.geometry.depth, ...(window && view.geometry.window(window)) };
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

  /** The fields that name the picture's grid in a request. */
  get grid() {
    return { ...pictured(this.state), depth: this.geometry.depth };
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
      ...((source !== old.source || newGrid) && { flat: null }),
      ...(newGrid && { mark: null, window: null }),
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
   * @param {string} text
   * @param {number} [depth]
   */
  chooseRule(text, depth) {
    return this.#takeRule(plainSource(text), 'rule', async (rule, signal) => {
      const geometry = await loadGeometry(rule, depth ?? usualDepth(rule.info), signal);
      return { ...(await this.#firstView(rule, geometry, signal)), ...RULE_RESET };
    });
  }

  /**
   * Changes the rule, and keeps the view and the questions as far as it can.
   * @param {RuleSource} draft
   * @param {string} [step] As in `update`.
   */
  editRule(draft, step) {
    return this.#takeRule(draft, step, async (rule, signal) => {
      const { info } = rule;
      const { depth } = this.geometry;
      const growsAlike = String(info.sizes) === String(this.state.info.sizes);
      const keepsDepth = growsAlike || depth !== usualDepth(this.state.info);
      const newDepth = keepsDepth ? Math.min(depth, Number(info.maxDepth)) : usualDepth(info);
      const geometry = await loadGeometry(rule, newDepth, signal);
      const isSame = growsAlike && geometry.sides.every((side, axis) => side === this.geometry.sides[axis]);
      return isSame ? {} : this.#firstView(rule, geometry, signal);
    });
  }

  /** @param {bigint} depth */
  async setDepth(depth) {
    const { info } = this.state;
    const signal = this.#depthRequest.next();
    if (depth < 0n || depth > BigInt(info.maxDepth)) {
      throw new Problem(`the explorer takes this rule to depths from 0 to ${info.maxDepth}`);
    }
    const geometry = await loadGeometry(this.state, Number(depth), signal);
    const { view, layer } = this.state;
    if (geometry.depth !== view.geometry.depth) {
      const sameLayer = (layer * geometry.sides[LAYER]) / view.geometry.sides[LAYER];
      this.update({ view: view.deepened(geometry), layer: sameLayer }, 'depth');
    }
  }

  /**
   * @param {LoadedRule} rule
   * @param {import('../base/geometry.js').Geometry} geometry
   * @param {AbortSignal} signal
   */
  async #firstView(rule, geometry, signal) {
    // In 3D, the layers in front of the current one are cut away.
    const layer = this.state.camera ? 0n : await usualLayer(rule, geometry, signal);
    return { view: new Viewport(geometry, this.state.view.frame), layer };
  }

  /**
   * The draft is kept at once. The picture follows if it is a good rule.
   * @param {RuleSource} draft
   * @param {string | undefined} step
   * @param {(rule: LoadedRule, signal: AbortSignal) => Promise<Partial<State>>} further What else changes with it.
   */
  async #takeRule(draft, step, further) {
    const signal = this.#ruleRequest.next();
    this.update({ draft }, step);
    try {
      const rule = await loadRule(draft, signal);
      const changes = await further(rule, signal);
      this.#depthRequest.next();
      this.update({ ...rule, ruleProblem: null, ...changes });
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
